package sample.findings;

import static sample.Narrator.lookFor;

import sample.loading.Apple;
import sample.loading.ChildFirst;

/** An object crosses from a child-first loader to code that has its own copy of the class. */
public final class Duplicate {
  private Duplicate() {}

  public static void run() throws Exception {
    Object fruit = ChildFirst.foreignApple();
    Doomed.run("grocer", () -> ((Apple) fruit).getClass());
    lookFor(
        "FAILED_CAST: Apple cannot be cast to Apple, with both loaders; and its DUPLICATE_CLASS");
  }
}
