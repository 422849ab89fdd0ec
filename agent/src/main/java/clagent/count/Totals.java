package clagent.count;

import java.util.concurrent.atomic.LongAdder;

/**
 * The totals that break down by an enumeration. They stay exact when events are folded or dropped.
 */
@SuppressWarnings("EnumOrdinal") // Flat arrays: a hook counts in a few nanoseconds.
public final class Totals {
  /** Nanoseconds per request. Folded repeats are in no histogram. */
  public static final Histogram LOAD_TIME = durations();

  public static final Histogram FIND_TIME = durations();
  public static final Histogram DEFINE_TIME = durations();

  /** Nanoseconds of self time per initializer, so that nested ones do not count twice. */
  public static final Histogram INIT_TIME = durations();

  public static final Histogram DELEGATION_DEPTH = new Histogram(0, 1, 2, 3, 4, 6, 8);

  private static final int CAUSES = Cause.values().length;
  private static final LongAdder[] REQUESTS = adders(Outcome.values().length * CAUSES);
  private static final LongAdder[] REFERENCES = adders(CAUSES);
  private static final LongAdder[] LOADERS = adders(LoaderKind.values().length);

  private Totals() {}

  public static LongAdder requests(Outcome outcome, Cause cause) {
    return REQUESTS[outcome.ordinal() * CAUSES + cause.ordinal()];
  }

  /** Initializations, for a trigger; passive references, for a passive kind. */
  public static LongAdder references(Cause cause) {
    return REFERENCES[cause.ordinal()];
  }

  public static LongAdder loadersCreated(LoaderKind kind) {
    return LOADERS[kind.ordinal()];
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
