package clagent.sink;

import clagent.format.event.Occurrence;
import java.util.Arrays;
import java.util.List;

/**
 * The stack of the thread in a hook. It is turned into names at once: a Throwable that waited for
 * the writer would keep every loader on the stack alive.
 */
public final class Stacks {
  private Stacks() {}

  /**
   * From the hooked method outwards; empty under -XX:-StackTraceInThrowable. The caller makes the
   * Throwable, since each of our frames above it would be named too.
   */
  public static List<StackTraceElement> of(Throwable here) {
    StackTraceElement[] frames = here.getStackTrace();
    int first = 0;
    while (first < frames.length && isOurs(frames[first].getClassName())) {
      first++;
    }
    return Arrays.asList(
        Arrays.copyOfRange(frames, first, Math.min(frames.length, first + Occurrence.MAX_FRAMES)));
  }

  private static boolean isOurs(String className) {
    return className.startsWith("clagent.") || className.startsWith("java.clagent.");
  }
}
