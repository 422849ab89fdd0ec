package clagent.classes;

import clagent.format.Cause;
import clagent.format.Outcome;
import clagent.format.event.ClassLoad;
import clagent.format.event.Fact;
import org.jspecify.annotations.Nullable;

/** A request for a class that keeps coming, with the same outcome. */
public final class RepeatedRequest extends Repeat {
  public final Outcome outcome;
  private final String className;
  private final @Nullable KnownLoader definer;
  private final DelegationPath path;
  private final int definingDepth;

  public RepeatedRequest(
      String className,
      KnownLoader loader,
      Outcome outcome,
      @Nullable KnownLoader definer,
      DelegationPath path,
      int definingDepth) {
    super(loader);
    this.className = className;
    this.outcome = outcome;
    this.definer = definer;
    this.path = path;
    this.definingDepth = definingDepth;
  }

  @Override
  public Fact folded(@Nullable Sample caller, long times, long totalNanos) {
    return new ClassLoad(
        className,
        loader.ref,
        definer == null ? null : definer.ref,
        path.names(),
        path.hops(),
        path.farthest(),
        definingDepth,
        outcome,
        Cause.REPEAT,
        caller == null ? null : caller.requester(),
        null,
        null,
        times,
        caller == null ? null : caller.thread(),
        totalNanos,
        0,
        0,
        0);
  }
}
