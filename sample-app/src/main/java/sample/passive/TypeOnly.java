package sample.passive;

import static sample.Narrator.initializing;
import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** Naming a type loads it and no more. */
public final class TypeOnly {
  static class Literal {
    static {
      initializing(Literal.class);
    }
  }

  static class Checked {
    static {
      initializing(Checked.class);
    }
  }

  public static void run() {
    Object type = Literal.class;
    say("Literal.class instanceof Checked: " + (type instanceof Checked));
    lookFor("a CLASS_LITERAL reference to Literal and a TYPE_CHECK reference to Checked");
  }
}
