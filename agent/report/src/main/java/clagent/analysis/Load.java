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
    long pauseNanos,
    long spanId,
    long parentSpanId,
    CallPath stack)
    implements Span {

  public boolean succeeded() {
    return outcome == Outcome.DEFINED || outcome == Outcome.ALREADY_LOADED;
  }

  /** Folded repeats have no duration of their own, and no place among a thread's spans. */
  public boolean folded() {
    return cause == Cause.REPEAT;
  }
}
