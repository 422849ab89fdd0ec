package sample.loading;

import static sample.Narrator.initializing;
import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** To prove that a Dog is an Animal, the verifier loads both, though the code never runs. */
public final class Verification {
  static class Animal {}

  static class Dog extends Animal {
    static {
      initializing(Dog.class);
    }
  }

  static class Kennel {
    static Animal neverCalled() {
      return new Dog();
    }

    static void open() {
      say("the kennel opens, and no Dog is made");
    }
  }

  public static void run() {
    Kennel.open();
    lookFor("Dog loaded with the cause LINKING, and never initialized");
  }
}
