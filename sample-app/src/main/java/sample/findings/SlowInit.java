package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** The time is spent two initializers away from the line that seems slow. */
public final class SlowInit {
  static class Checkout {
    static final int VAT = TaxTables.rate();
  }

  static class TaxTables {
    static {
      Threads.sleep(700);
    }

    static int rate() {
      return 20;
    }
  }

  public static void run() {
    say("the rate is " + Checkout.VAT);
    lookFor("SLOW_INIT of TaxTables, reached through Checkout, whose self time is small");
  }
}
