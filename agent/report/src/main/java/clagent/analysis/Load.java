package clagent.analysis;

import clagent.format.Cause;
import clagent.format.Outcome;
import clagent.format.event.ThreadRef;
import org.jspecify.annotations.Nullable;

/** One request; or, with the cause REPEAT, {@code count} of them and a sample of who asked. */
public record Load(
    String className,
    TracedLoader loader,
    @Nullable TracedLoader definer,
    Delegation delegation,
    Outcome outcome,
    Cause cause,
    @Nullable String requester,
    @Nullable String onBehalfOf,
    @Nullable String failure,
    long count,
    ThreadRef thread,
    long start,
    long end,
    long selfNanos,
    Delays delays,
    long spanId,
    long parentSpanId,
    CallPath stack)
    implements Span {

  /** The same, with so much of its self time put down to opening jars. */
  Load openingJars(long nanos) {
    return nanos <= 0
        ? this
        : new Load(
            className,
            loader,
            definer,
            delegation,
            outcome,
            cause,
            requester,
            onBehalfOf,
            failure,
            count,
            thread,
            start,
            end,
            selfNanos - nanos,
            delays.plus(new Delays(0, 0, 0, nanos)),
            spanId,
            parentSpanId,
            stack);
  }

  public boolean succeeded() {
    return outcome == Outcome.DEFINED || outcome == Outcome.ALREADY_LOADED;
  }

  /** Folded repeats have no duration of their own, and no place among a thread's spans. */
  public boolean folded() {
    return cause == Cause.REPEAT;
  }
}
