package clagent.classes;

import clagent.count.Outcome;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** One request that keeps coming, and is counted in place of being recorded. */
public final class Repeat {
  public final String className;
  public final Loader initiatingLoader;
  public final Outcome outcome;
  public final @Nullable Loader definingLoader;
  public final DelegationPath path;
  public final int definingDepth;
  public final LongAdder count = new LongAdder();
  public final LongAdder nanos = new LongAdder();

  /** Set after each report, so that the next caller is sampled. */
  public volatile boolean wantsSample = true;

  public volatile @Nullable String requester;
  public volatile @Nullable String thread;

  public Repeat(
      String className,
      Loader initiatingLoader,
      Outcome outcome,
      @Nullable Loader definingLoader,
      DelegationPath path,
      int definingDepth) {
    this.className = className;
    this.initiatingLoader = initiatingLoader;
    this.outcome = outcome;
    this.definingLoader = definingLoader;
    this.path = path;
    this.definingDepth = definingDepth;
  }
}
