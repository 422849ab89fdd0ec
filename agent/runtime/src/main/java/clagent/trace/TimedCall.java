package clagent.trace;

import clagent.count.Totals;
import clagent.format.Tally;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A load or an initialization. Its self time leaves out nested ones, and the hooks around them. */
abstract class TimedCall extends OpenCall {
  private static final AtomicLong IDS = new AtomicLong();

  private @Nullable TimedCall enclosing;
  private long id;
  private long entered;
  private long stopped;
  private long nested;
  long started;
  @Nullable Object timing;

  TimedCall(ThreadTrace thread) {
    super(thread);
  }

  /** Starts the clock, for a hook that was entered at the given time. */
  final void start(Sink.Kind kind, long enteredAt) {
    findEnclosing();
    entered = enteredAt;
    timing = Sink.current().begin(kind);
    started = System.nanoTime();
  }

  /** Starts the clock alone, for a request that is likely to be folded. */
  final void startRepeat() {
    findEnclosing();
    started = System.nanoTime();
  }

  private void findEnclosing() {
    OpenCall span = parent;
    while (span != null && !(span instanceof TimedCall)) {
      span = span.parent;
    }
    enclosing = (TimedCall) span;
  }

  /** Stops the clock, and returns the nanoseconds since it started. */
  final long stop() {
    if (started == 0) {
      return 0;
    }
    stopped = System.nanoTime();
    return stopped - started;
  }

  final Sink.Nesting nesting() {
    long self = Math.max(0, stopped - started - nested);
    return new Sink.Nesting(id(), enclosing == null ? 0 : enclosing.id(), self);
  }

  @Override
  protected final void leave() {
    super.leave();
    settle();
  }

  /** Takes this span's time out of the enclosing one's self time. */
  final void settle() {
    long whole = stopped - started;
    if (entered != 0 && stopped != 0) {
      long overhead = System.nanoTime() - entered - whole;
      Totals.SHARED.add(Tally.AGENT_NANOS, overhead);
      whole += overhead;
    }
    if (enclosing != null && stopped != 0) {
      enclosing.nested += whole;
    }
  }

  private long id() {
    if (id == 0) {
      id = IDS.incrementAndGet();
    }
    return id;
  }
}
