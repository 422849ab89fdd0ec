package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.util.concurrent.CountDownLatch;

/**
 * Two threads each own one initialization and need the other's. Thread dumps call both RUNNABLE.
 */
public final class Deadlock {
  private static final CountDownLatch BOTH_INSIDE = new CountDownLatch(2);

  static class Orders {
    static {
      meet();
      Customers.use();
    }

    static void use() {}
  }

  static class Customers {
    static {
      meet();
      Orders.use();
    }

    static void use() {}
  }

  private static void meet() {
    BOTH_INSIDE.countDown();
    Threads.await(BOTH_INSIDE);
  }

  public static void run() throws InterruptedException {
    Thread orders = Threads.start("orders", () -> Orders.use());
    Threads.start("customers", () -> Customers.use());
    BOTH_INSIDE.await();
    // Long enough for the agent, which looks after one second.
    orders.join(4_000);
    say("still stuck after four seconds: " + orders.isAlive());
    lookFor("INIT_DEADLOCK, on standard error while it hung, and in the report");
  }
}
