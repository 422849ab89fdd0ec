package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** Code tries an optional library, and does without it. */
public final class Probe {
  private Probe() {}

  public static void run() {
    try {
      say("a pear costs " + sample.loose.Prices.ofPear());
    } catch (NoClassDefFoundError absent) {
      say("there is no price list, so pears are free");
    }
    lookFor("HANDLED_ERROR: one probe, and no alarm");
  }
}
