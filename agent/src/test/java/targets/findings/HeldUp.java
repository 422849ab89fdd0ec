package targets.findings;

import java.lang.management.ManagementFactory;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Initializers that take long without being slow: one waits for another's, and one for a processor.
 */
public final class HeldUp {
  private static final CountDownLatch BEGUN = new CountDownLatch(1);
  private static volatile boolean crowding = true;

  private HeldUp() {}

  public static void main(String[] args) throws Exception {
    Thread first = new Thread(() -> Tables.size++);
    first.start();
    BEGUN.await();
    Cart.size++;
    first.join();

    // Loads what the initializer needs, so that it only computes.
    ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    for (int i = 0; i < 12 * Runtime.getRuntime().availableProcessors(); i++) {
      new Thread(
              () -> {
                while (crowding) {
                  Thread.onSpinWait();
                }
              })
          .start();
    }
    Sums.size++;
    crowding = false;
  }

  static class Tables {
    static int size;

    static {
      BEGUN.countDown();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1500));
    }
  }

  static class Cart {
    static int size = Tables.size;
  }

  static class Sums {
    static int size;

    static {
      var threads = ManagementFactory.getThreadMXBean();
      long end = threads.getCurrentThreadCpuTime() + TimeUnit.MILLISECONDS.toNanos(110);
      while (threads.getCurrentThreadCpuTime() < end) {
        for (int i = 0; i < 100_000; i++) {
          size += i;
        }
      }
    }
  }
}
