package clagent.analysis;

import java.util.ArrayList;
import java.util.List;

/**
 * Time that fell within a span and is not its own.
 *
 * @param pauseNanos the whole JVM stood still, as for a collection
 * @param otherInitializerNanos it waited for an initializer on another thread
 * @param processorNanos it waited for a processor
 * @param jarsNanos its search was the first to reach a jar, which had to be opened and perhaps
 *     verified
 */
public record Delays(
    long pauseNanos, long otherInitializerNanos, long processorNanos, long jarsNanos) {
  public static final Delays NONE = new Delays(0, 0, 0, 0);

  private static final long WORTH_SAYING = 1_000_000;

  static Delays of(long pauseNanos, long otherInitializerNanos, long processorNanos) {
    return pauseNanos + otherInitializerNanos + processorNanos == 0
        ? NONE
        : new Delays(pauseNanos, otherInitializerNanos, processorNanos, 0);
  }

  public Delays plus(Delays other) {
    return new Delays(
        pauseNanos + other.pauseNanos,
        otherInitializerNanos + other.otherInitializerNanos,
        processorNanos + other.processorNanos,
        jarsNanos + other.jarsNanos);
  }

  public long total() {
    return pauseNanos + otherInitializerNanos + processorNanos + jarsNanos;
  }

  /** Such as "40 ms in the JVM's pauses", for each part that took a millisecond or more. */
  public List<String> phrases() {
    List<String> phrases = new ArrayList<>();
    long[] parts = {jarsNanos, pauseNanos, otherInitializerNanos, processorNanos};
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
