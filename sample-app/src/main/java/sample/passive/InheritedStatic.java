package sample.passive;

import static sample.Narrator.initializing;
import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** A static field initializes the class that declares it, whichever class it is reached through. */
public final class InheritedStatic {
  static class Parent {
    static int value = 42;

    static {
      initializing(Parent.class);
    }
  }

  static class Child extends Parent {
    static {
      initializing(Child.class);
    }
  }

  public static void run() {
    say("Child.value is " + Child.value);
    lookFor("an INHERITED_STATIC reference to Child, and Parent's trigger GET_STATIC");
  }
}
