package clagent.classes;

import clagent.format.Outcome;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** One request that keeps coming, and is counted in place of being recorded. */
public final class Repeat {
  /** Who made one of the requests. */
  public record Sample(@Nullable String requester, String thread) {
    /** Not equals, which would link an invokedynamic as the program exits. */
    public boolean isSame(Sample other) {
      return thread.equals(other.thread) && Objects.equals(requester, other.requester);
    }
  }

  public final String className;
  public final KnownLoader initiatingLoader;
  public final Outcome outcome;
  public final @Nullable KnownLoader definingLoader;
  public final DelegationPath path;
  public final int definingDepth;
  public final LongAdder count = new LongAdder();
  public final LongAdder nanos = new LongAdder();

  /** Set after each report, so that the next caller is sampled. */
  public volatile boolean wantsSample = true;

  /**
   * The calls so far, while there are few enough to sample by count. Racy, as it only paces that.
   */
  public int earlyCalls;

  /** The callers sampled since the last report. */
  public final Queue<Sample> samples = new ConcurrentLinkedQueue<>();

  public Repeat(
      String className,
      KnownLoader initiatingLoader,
      Outcome outcome,
      @Nullable KnownLoader definingLoader,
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
