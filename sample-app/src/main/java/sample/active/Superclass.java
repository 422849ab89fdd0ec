package sample.active;

import static sample.Narrator.initializing;
import static sample.Narrator.lookFor;

/** Scenario 3: a class's superclass is initialized before it. */
public final class Superclass {
  static class Parent {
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
    new Child();
    lookFor("Parent's trigger SUPERCLASS, on behalf of Child");
  }
}
