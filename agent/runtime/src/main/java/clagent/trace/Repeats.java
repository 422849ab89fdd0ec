package clagent.trace;

import clagent.classes.KnownLoader;
import clagent.classes.Repeat;
import clagent.count.Totals;
import clagent.format.Cause;
import clagent.format.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Folds endless repeats of one request into periodic counts, which stay exact. */
final class Repeats {
  /** How often a request is recorded singly before it is folded. */
  private static final int SINGLES = 8;

  /** Callers are sampled by count at first, so that a burst shows them all; then once a report. */
  private static final int EARLY_CALLS = 4096;

  private static final int SAMPLE_EVERY = 61;
  private static final int MAX_CALLERS = 8;

  private static final int MAX_FOLDED = 16_384;
  private static final int MAX_PAUSE_SECONDS = 1024;

  /**
   * A request's hash in the high bits and its count in the low. Races and collisions only move the
   * moment when folding starts, and a million distinct names cost no memory.
   */
  private static final int[] SEEN = new int[1 << 15];

  private static final Map<Repeat, Reported> FOLDED = new ConcurrentHashMap<>();

  /** How much of a repeat is in the recording. Reports grow rarer, to spare the budget. */
  private static final class Reported {
    long count;
    long nanos;
    int pause = 1;
    int wait;
    Repeat.@Nullable Sample last;
  }

  private Repeats() {}

  /** Notes a request that was recorded singly. */
  static void note(
      Request request, Outcome outcome, @Nullable KnownLoader definer, int definingDepth) {
    KnownLoader loader = request.namespace.loader;
    int hash = ((request.name.hashCode() + outcome.name().length()) * 31 + (int) loader.id);
    hash *= 0x9E3779B1;
    int slot = hash >>> 17;
    int tag = hash << 8;
    int seen = (SEEN[slot] & ~0xFF) == tag ? (SEEN[slot] & 0xFF) + 1 : 1;
    SEEN[slot] = seen < SINGLES ? tag | seen : 0;
    if (seen == SINGLES && FOLDED.size() < MAX_FOLDED) {
      Repeat repeat =
          new Repeat(request.name, loader, outcome, definer, request.path, definingDepth);
      FOLDED.put(repeat, new Reported());
      request.namespace.repeats.put(request.name, repeat);
    }
  }

  static void count(Repeat repeat, long nanos) {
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
    Totals.SHARED.requests(repeat.outcome, Cause.REPEAT).increment();
  }

  /** Reports the counts that are due or, at the end of a chunk, all of them. */
  static void report(boolean all) {
    for (var entries = FOLDED.entrySet().iterator(); entries.hasNext(); ) {
      Map.Entry<Repeat, Reported> entry = entries.next();
      Repeat repeat = entry.getKey();
      Reported reported = entry.getValue();
      boolean gone = !repeat.initiatingLoader.isBuiltIn() && repeat.initiatingLoader.refersTo(null);
      if (all || gone || --reported.wait <= 0) {
        report(repeat, reported);
      }
      if (gone) {
        entries.remove();
      }
    }
  }

  private static void report(Repeat repeat, Reported reported) {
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

  private static void report(
      Repeat repeat, Repeat.@Nullable Sample caller, long count, long nanos) {
    if (count == 0) {
      return;
    }
    Object event =
        Sink.current()
            .loaded(
                null,
                new Sink.Load(
                    repeat.className,
                    repeat.initiatingLoader,
                    repeat.definingLoader,
                    repeat.path,
                    repeat.definingDepth,
                    repeat.outcome,
                    new Reason(Cause.REPEAT, caller == null ? null : caller.requester(), null),
                    null,
                    new Sink.Nesting(0, 0, nanos),
                    count,
                    caller == null ? null : caller.thread()));
    if (event != null) {
      ((jdk.jfr.Event) event).commit();
    }
  }
}
