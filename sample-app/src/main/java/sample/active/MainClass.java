package sample.active;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** Scenario 4: the launcher initializes the main class, here {@link sample.Tour}. */
public final class MainClass {
  private MainClass() {}

  public static void run() {
    say("Tour was initialized before its main method began");
    lookFor("sample.Tour's trigger MAIN_CLASS");
  }
}
