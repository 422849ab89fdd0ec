package sample.passive;

import static sample.Narrator.initializing;
import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** An array loads its element class and runs none of its code. */
public final class EmptyArray {
  static class Element {
    static {
      initializing(Element.class);
    }
  }

  public static void run() {
    Element[] elements = new Element[10];
    say("there is room for " + elements.length + " elements");
    lookFor("an ARRAY reference to Element, which is never initialized");
  }
}
