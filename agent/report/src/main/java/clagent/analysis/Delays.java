package clagent.analysis;

import java.util.ArrayList;
import java.util.List;

/**
 * Time that fell within a span and is not its own, in nanoseconds.
 *
 * @param pause the whole JVM stood still, as for a collection
 * @param otherInitializer it waited for an initializer on another thread
 * @param processor it waited for a processor
 * @param jars its search was the first to reach a jar, which had to be opened and perhaps verified
 */
public record Delays(long pause, long otherInitializer, long processor, long jars) {
  public static final Delays NONE = new Delays(0, 0, 0, 0);

  private static final long WORTH_SAYING = 1_000_000;

  static Delays of(long pause, long otherInitializer, long processor) {
    return pause + otherInitializer + processor == 0
        ? NONE
        : new Delays(pause, otherInitializer, processor, 0);
  }

  public Delays plus(Delays other) {
    return new Delays(
        pause + other.pause,
        otherInitializer + other.otherInitializer,
        processor + other.processor,
        jars + other.jars);
  }

  public long total() {
    return pause + otherInitializer + processor + jars;
  }

  /** Such as "40 ms in the JVM's pauses", for each part that took a millisecond or more. */
  public List<String> phrases() {
    List<String> phrases = new ArrayList<>();
    long[] parts = {jars, pause, otherInitializer, processor};
    String[] words = {
      " opening jars",
      " in the JVM's pauses",
      " waiting for another thread's initializer",
      " waiting for a processor"
    };
    for (int i = 0; i < parts.length; i++) {
      if (parts[i] >= WORTH_SAYING) {
        phrases.add(Words.time(parts[i]) + words[i]);
      }
    }
    return phrases;
  }
}
