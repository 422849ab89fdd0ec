package sample.passive;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** A compile-time constant is copied into its user, so its class is not even loaded. */
public final class InlinedConstant {
  private InlinedConstant() {}

  public static void run() {
    say(Constants.GREETING);
    lookFor("a CONSTANT reference to Constants, read from the class file, and no load");
  }
}
