package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import sample.loading.Apple;
import sample.loading.ChildFirst;

/** An object crosses from a child-first loader to code that has its own copy of the class. */
public final class Duplicate {
  private Duplicate() {}

  public static void run() throws Exception {
    try {
      Apple apple = (Apple) ChildFirst.foreignApple();
      say("got " + apple.getClass());
    } catch (ClassCastException e) {
      say("Apple cannot be cast to Apple");
    }
    lookFor("DUPLICATE_CLASS: the same bytes, and child-first skipped its parent");
  }
}
