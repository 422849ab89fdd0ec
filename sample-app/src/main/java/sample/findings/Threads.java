package sample.findings;

import java.util.concurrent.CountDownLatch;

/** Waiting, in a form that an initializer can use: it may throw no checked exception. */
final class Threads {
  private Threads() {}

  /** A daemon, so that the sample ends even where the thread never does. */
  static Thread start(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  static void sleep(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  static void await(CountDownLatch latch) {
    try {
      latch.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
