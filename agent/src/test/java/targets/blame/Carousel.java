package targets.blame;

import java.util.concurrent.CountDownLatch;

/** Three initializers that wait for each other, on threads of long names, two of them the same. */
public final class Carousel {
  public static final String SHARED =
      "ForkJoinPool.commonPool-worker-of-the-order-fulfilment-pipeline-7";

  private static final CountDownLatch ALL_INSIDE = new CountDownLatch(3);

  private Carousel() {}

  public static void main(String[] args) throws Exception {
    start(SHARED, () -> new First());
    start(SHARED, () -> new Second());
    start(SHARED.replace("order", "invoice"), () -> new Third());
    System.in.read();
  }

  private static void start(String name, Runnable body) {
    Thread thread = new Thread(body, name);
    thread.setDaemon(true);
    thread.start();
  }

  private static void meet() {
    ALL_INSIDE.countDown();
    try {
      ALL_INSIDE.await();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  static class First {
    static {
      meet();
      new Second();
    }
  }

  static class Second {
    static {
      meet();
      new Third();
    }
  }

  static class Third {
    static {
      meet();
      new First();
    }
  }
}
