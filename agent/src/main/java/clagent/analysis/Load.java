package clagent.analysis;

import clagent.count.Cause;
import clagent.count.Outcome;
import org.jspecify.annotations.Nullable;

/** One request; or, with the cause REPEAT, {@code count} of them and a sample of who asked. */
public record Load(
    String className,
    Loader loader,
    @Nullable Loader definer,
    Delegation delegation,
    Outcome outcome,
    Cause cause,
    @Nullable String requester,
    @Nullable String onBehalfOf,
    @Nullable String failure,
    long count,
    TracedThread thread,
    long start,
    long end,
    long selfNanos,
    long spanId,
    long parentSpanId)
    implements Span {

  public boolean succeeded() {
    return outcome == Outcome.DEFINED || outcome == Outcome.ALREADY_LOADED;
  }

  /** Folded repeats have no duration of their own, and no place among a thread's spans. */
  public boolean folded() {
    return cause == Cause.REPEAT;
  }
}
