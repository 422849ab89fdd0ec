package clagent.jfr;

import clagent.Flags;
import clagent.Stderr;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import jdk.internal.loader.BootLoader;
import jdk.internal.misc.Unsafe;

/**
 * Keeps JFR's periodic thread going, and quiet, while the heap is full. It would log each failure,
 * or die into the program's default handler, after which nothing would be flushed again.
 */
final class JfrTimer implements Thread.UncaughtExceptionHandler {
  private static final long PAUSE = TimeUnit.SECONDS.toNanos(1);

  private JfrTimer() {}

  /** Call it on the thread that started JFR, whose group JFR's threads share. */
  static void protect() {
    Thread[] threads = new Thread[Thread.activeCount() + 8];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
      if (threads[i].getName().equals("JFR Periodic Tasks")) {
        threads[i].setUncaughtExceptionHandler(new JfrTimer());
      }
    }
    if (!isUsersConcern()) {
      muteLog();
    }
  }

  private static boolean isUsersConcern() {
    return Flags.askForRecording() || String.join(" ", Flags.startingWith("-Xlog")).contains("jfr");
  }

  /** The JVM's log goes to standard output, which is the program's. */
  private static void muteLog() {
    Class<?> tags = BootLoader.loadClassOrNull("jdk.jfr.internal.LogTag");
    Unsafe unsafe = Unsafe.getUnsafe();
    for (Object tag : tags.getEnumConstants()) {
      if (List.of("JFR_SYSTEM", "JFR_EVENT").contains(tag.toString())) {
        unsafe.putIntVolatile(
            tag, unsafe.objectFieldOffset(tags, "tagSetLevel"), Integer.MAX_VALUE);
      }
    }
  }

  /** Runs on the dying thread, which still has its task. */
  @Override
  @SuppressWarnings("DoNotCall")
  public void uncaughtException(Thread timer, Throwable first) {
    Throwable fault = first;
    while (true) {
      try {
        LockSupport.parkNanos(PAUSE);
        Stderr.fault(fault);
        timer.run();
        return;
      } catch (Throwable again) {
        fault = again;
      }
    }
  }
}
