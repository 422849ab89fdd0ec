package clagent.trace;

import clagent.classes.KnownLoader;
import clagent.classes.Repeat;
import clagent.classes.RepeatedLookup;
import clagent.classes.RepeatedRequest;
import clagent.count.Totals;
import clagent.format.Cause;
import clagent.format.LookupOutcome;
import clagent.format.Outcome;
import clagent.sink.Sink;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Folds endless repeats of one request or lookup into periodic counts, which stay exact. */
final class Repeats {
  /** How often a request is recorded singly before it is folded. */
  private static final int SINGLES = 8;

  /** Callers are sampled by count at first, so that a burst shows them all; then once a report. */
  private static final int EARLY_CALLS = 4096;

  private static final int SAMPLE_EVERY = 61;
  private static final int MAX_CALLERS = 8;

  private static final int MAX_FOLDED = 16_384;
  private static final int MAX_FIRST_LOOKUPS = 4096;
  private static final int MAX_LOOKUPS = 8192;
  private static final int MAX_PAUSE_SECONDS = 1024;

  /**
   * A request's hash in the high bits and its count in the low. Races and collisions only move the
   * moment when folding starts, and a million distinct names cost no memory.
   */
  private final int[] seenCounts = new int[1 << 15];

  private final Sink sink;
  private final Totals totals;
  private final Map<Repeat, Reported> folded = new ConcurrentHashMap<>();
  private final AtomicInteger lookups = new AtomicInteger();

  /** How much of a repeat is in the recording. Reports grow rarer, to spare the budget. */
  private static final class Reported {
    long count;
    long nanos;
    int pause = 1;
    int wait;
    Repeat.@Nullable Sample last;
  }

  Repeats(Sink sink, Totals totals) {
    this.sink = sink;
    this.totals = totals;
  }

  /** Notes a request that was recorded singly. */
  void note(Request request, Outcome outcome, @Nullable KnownLoader definer, int definingDepth) {
    KnownLoader loader = request.namespace.loader;
    if (isEighth(request.name, outcome, loader) && folded.size() - lookups.get() < MAX_FOLDED) {
      RepeatedRequest repeat =
          new RepeatedRequest(request.name, loader, outcome, definer, request.path, definingDepth);
      folded.put(repeat, new Reported());
      request.namespace.repeats.put(request.name, repeat);
    }
  }

  /**
   * Whether to record a lookup that is not being counted. A server may look up a resource for each
   * path that anyone sends it, so past a limit only those that come again are.
   */
  boolean admits(String resource, LookupOutcome outcome, KnownLoader loader) {
    int kept = lookups.get();
    return kept < MAX_FIRST_LOOKUPS || (kept < MAX_LOOKUPS && isEighth(resource, outcome, loader));
  }

  /** Counts this lookup from now on. */
  void fold(RepeatedLookup lookup) {
    lookups.incrementAndGet();
    folded.put(lookup, new Reported());
  }

  private boolean isEighth(String name, Enum<?> outcome, KnownLoader loader) {
    int hash = ((name.hashCode() + outcome.name().length()) * 31 + (int) loader.id);
    hash *= 0x9E3779B1;
    int slot = hash >>> 17;
    int tag = hash << 8;
    int seen = (seenCounts[slot] & ~0xFF) == tag ? (seenCounts[slot] & 0xFF) + 1 : 1;
    seenCounts[slot] = seen < SINGLES ? tag | seen : 0;
    return seen == SINGLES;
  }

  void count(RepeatedRequest request, long nanos) {
    add(request, nanos);
    totals.requests(request.outcome, Cause.REPEAT).increment();
  }

  void add(Repeat repeat, long nanos) {
    if (repeat.wantsSample
        || (repeat.earlyCalls < EARLY_CALLS && ++repeat.earlyCalls % SAMPLE_EVERY == 0)) {
      repeat.wantsSample = false;
      repeat.samples.add(
          new Repeat.Sample(Caller.find().requester(), Thread.currentThread().getName()));
    }
    if (nanos > 0) {
      repeat.nanos.add(nanos);
    }
    repeat.count.increment();
  }

  /** Reports the counts that are due or, at the end of a chunk, all of them. */
  void report(boolean all) {
    for (var entries = folded.entrySet().iterator(); entries.hasNext(); ) {
      Map.Entry<Repeat, Reported> entry = entries.next();
      Repeat repeat = entry.getKey();
      Reported reported = entry.getValue();
      boolean gone = repeat.loader.isCollected();
      if (all || gone || --reported.wait <= 0) {
        report(repeat, reported);
      }
      if (gone) {
        entries.remove();
        lookups.addAndGet(repeat instanceof RepeatedLookup ? -1 : 0);
      }
    }
  }

  private void report(Repeat repeat, Reported reported) {
    long count = repeat.count.sum() - reported.count;
    if (count == 0) {
      return;
    }
    long nanos = repeat.nanos.sum() - reported.nanos;
    reported.count += count;
    reported.nanos += nanos;
    reported.wait = reported.pause;
    reported.pause = Math.min(2 * reported.pause, MAX_PAUSE_SECONDS);
    // The total is exact; each sampled caller gets the share that its samples suggest.
    List<Repeat.Sample> callers = new ArrayList<>();
    int[] weights = new int[MAX_CALLERS];
    int samples = 0;
    for (Repeat.Sample next = repeat.samples.poll(); next != null; next = repeat.samples.poll()) {
      int at = 0;
      while (at < callers.size() && !callers.get(at).isSame(next)) {
        at++;
      }
      if (at < MAX_CALLERS) {
        if (weights[at]++ == 0) {
          callers.add(next);
        }
        samples++;
      }
      reported.last = next;
    }
    for (int i = 0; i < callers.size(); i++) {
      long share = count * weights[i] / samples;
      long time = nanos * weights[i] / samples;
      report(repeat, callers.get(i), share, time);
      count -= share;
      nanos -= time;
      samples -= weights[i];
    }
    report(repeat, reported.last, count, nanos);
    repeat.wantsSample = true;
  }

  private void report(Repeat repeat, Repeat.@Nullable Sample caller, long count, long nanos) {
    if (count > 0) {
      sink.add(repeat.folded(caller, count, nanos));
    }
  }
}
