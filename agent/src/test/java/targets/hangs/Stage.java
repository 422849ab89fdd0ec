package targets.hangs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;

/**
 * Puts threads in place. No Java code can see a thread wait for a class, so the test gives cues.
 */
public final class Stage {
  private static final Semaphore ARRIVED = new Semaphore(0);
  private static final CountDownLatch GATE = new CountDownLatch(1);

  private Stage() {}

  public static Thread start(String name, Runnable body) {
    Thread thread =
        name.startsWith("virtual") ? virtualThreads().newThread(body) : new Thread(body);
    thread.setName(name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Starts a thread, and returns once it has come to {@link #gate} or {@link #forEver}. */
  public static Thread place(String name, Runnable body) {
    Thread thread = start(name, body);
    ARRIVED.acquireUninterruptibly();
    return thread;
  }

  public static void gate() {
    ARRIVED.release();
    try {
      GATE.await();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  public static void forEver() {
    ARRIVED.release();
    new Semaphore(0).acquireUninterruptibly();
  }

  public static void openOnCue() {
    System.out.println("placed");
    cue();
    GATE.countDown();
  }

  public static void cue() {
    try {
      System.in.read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static boolean hasVirtualThreads() {
    return Runtime.version().feature() >= 21;
  }

  private static ThreadFactory virtualThreads() {
    try {
      Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
      return (ThreadFactory)
          Class.forName("java.lang.Thread$Builder").getMethod("factory").invoke(builder);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
