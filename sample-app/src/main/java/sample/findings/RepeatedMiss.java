package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** The JVM remembers the classes that it found, and searches anew for those that it did not. */
public final class RepeatedMiss {
  private RepeatedMiss() {}

  public static void run() {
    int misses = 0;
    for (int request = 0; request < 10_000; request++) {
      try {
        Class.forName("sample.optional.FastCodec");
      } catch (ClassNotFoundException e) {
        misses++;
      }
    }
    say("an optional library was missed " + misses + " times");
    lookFor("REPEATED_MISS of FastCodec, with the exact count and this caller");
  }
}
