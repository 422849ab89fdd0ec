package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.util.concurrent.CountDownLatch;

/** An initializer waits on something slow, and so does every thread that needs its class. */
public final class Stall {
  private static final CountDownLatch CONNECTING = new CountDownLatch(1);

  static class Database {
    static {
      CONNECTING.countDown();
      Threads.sleep(3_500);
    }

    static void query() {}
  }

  public static void run() throws InterruptedException {
    Threads.start("connector", () -> Database.query());
    CONNECTING.await();
    Threads.start("request", () -> Database.query()).join();
    say("the request waited for another thread's initializer");
    lookFor("INIT_STALL: Database, owned by connector, holds up request");
  }
}
