package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.util.concurrent.CountDownLatch;

/** Two loaders that are not parallel capable ask each other, on two threads at once. */
public final class LoaderDeadlock {
  private static final CountDownLatch BOTH_INSIDE = new CountDownLatch(2);

  private static final class PeerLoader extends ClassLoader {
    private ClassLoader peer = this;

    PeerLoader(String name) {
      super(name, null);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      BOTH_INSIDE.countDown();
      Threads.await(BOTH_INSIDE);
      return peer.loadClass(name);
    }

    void ask(String name) {
      try {
        loadClass(name);
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  public static void run() throws InterruptedException {
    PeerLoader billing = new PeerLoader("billing");
    PeerLoader shipping = new PeerLoader("shipping");
    billing.peer = shipping;
    shipping.peer = billing;
    Thread invoices = Threads.start("invoices", () -> billing.ask("shipping.Parcel"));
    Threads.start("parcels", () -> shipping.ask("billing.Invoice"));
    BOTH_INSIDE.await();
    // Long enough for the agent, which must see the same waits twice, a second apart.
    invoices.join(4_000);
    say("still stuck after four seconds: " + invoices.isAlive());
    lookFor("LOADER_DEADLOCK, on standard error while it hung, and in the report");
  }
}
