package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** Within one thread a cycle does not hang: it reads a field that has no value yet. */
public final class Cycle {
  static class Currency {
    static final Price SMALLEST = Price.ZERO;
    static final Currency EURO = new Currency();
  }

  record Price(Currency currency) {
    static final Price ZERO = new Price(Currency.EURO);
  }

  public static void run() {
    say("the smallest price has a currency: " + (Currency.SMALLEST.currency() != null));
    lookFor("INIT_CYCLE between Currency and Price, with the field EURO");
  }
}
