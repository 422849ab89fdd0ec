package sample.loading;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** Linking sets static fields to zero; their own values come later, in the order of the source. */
public final class Preparation {
  static class Settings {
    static int early = limit();
    static int limit = 100;

    static int limit() {
      return limit;
    }
  }

  public static void run() {
    say("the limit read during initialization: " + Settings.early);
    say("the limit read afterwards: " + Settings.limit);
    lookFor("one initialization of Settings: the early read started no second one");
  }
}
