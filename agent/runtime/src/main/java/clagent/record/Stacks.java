package clagent.record;

import clagent.format.event.Occurrence;
import java.util.Arrays;
import java.util.List;

/**
 * Captures the stack of the thread in a hook. It is turned into names at once: a Throwable that
 * waited for the writer would keep every loader on the stack alive.
 */
final class Stacks {
  private Stacks() {}

  /** From the hooked method outwards. It is empty under -XX:-StackTraceInThrowable. */
  static List<StackTraceElement> capture() {
    StackTraceElement[] frames = new Throwable().getStackTrace();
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
