package clagent.count;

import clagent.Stderr;
import clagent.format.Cause;
import clagent.format.ErrorKind;
import clagent.format.LoaderKind;
import clagent.format.Outcome;
import clagent.format.Tally;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;

/**
 * All that is counted, for the recording and the metrics alike. Counts stay exact when events are
 * folded or dropped.
 */
@SuppressWarnings("EnumOrdinal") // Flat arrays: a hook counts in a few nanoseconds.
public final class Totals {
  /** Nanoseconds per request. Folded repeats are in no histogram. */
  public final Histogram loadTime = durations();

  public final Histogram findTime = durations();
  public final Histogram defineTime = durations();

  /** Nanoseconds of self time per initializer, so that nested ones do not count twice. */
  public final Histogram initTime = durations();

  public final Histogram delegationDepth = new Histogram(0, 1, 2, 3, 4, 6, 8);

  private static final int CAUSES = Cause.values().length;
  private final LongAdder[] requests = adders(Outcome.values().length * CAUSES);
  private final LongAdder[] references = adders(CAUSES);
  private final LongAdder[] loaders = adders(LoaderKind.values().length);

  private final LongAdder[] errors = adders(ErrorKind.values().length);
  private final LongAdder[] tallies = adders(Tally.values().length);
  private final AtomicLongArray levels = new AtomicLongArray(Level.values().length);

  public void increment(Tally tally) {
    add(tally, 1);
  }

  public void add(Tally tally, long amount) {
    tallies[tally.ordinal()].add(amount);
  }

  public long total(Tally tally) {
    return tally == Tally.AGENT_ERRORS ? Stderr.faults() : tallies[tally.ordinal()].sum();
  }

  public void set(Level level, long now) {
    levels.set(level.ordinal(), now);
  }

  public long level(Level level) {
    return levels.get(level.ordinal());
  }

  public LongAdder requests(Outcome outcome, Cause cause) {
    return requests[outcome.ordinal() * CAUSES + cause.ordinal()];
  }

  /** Initializations, for a trigger; passive references, for a passive kind. */
  public LongAdder references(Cause cause) {
    return references[cause.ordinal()];
  }

  public LongAdder errors(ErrorKind kind) {
    return errors[kind.ordinal()];
  }

  public LongAdder loadersCreated(LoaderKind kind) {
    return loaders[kind.ordinal()];
  }

  private static Histogram durations() {
    return new Histogram(
        10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000, 10_000_000_000L);
  }

  private static LongAdder[] adders(int size) {
    LongAdder[] adders = new LongAdder[size];
    for (int i = 0; i < size; i++) {
      adders[i] = new LongAdder();
    }
    return adders;
  }
}
