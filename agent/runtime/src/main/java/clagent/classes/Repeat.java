package clagent.classes;

import clagent.format.event.Fact;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** One request or lookup that keeps coming, and is counted in place of being recorded. */
public abstract class Repeat {
  /** Who made one of the requests. */
  public record Sample(@Nullable String requester, String thread) {
    /** Not equals, which would link an invokedynamic as the program exits. */
    public boolean isSame(Sample other) {
      return thread.equals(other.thread) && Objects.equals(requester, other.requester);
    }
  }

  public final KnownLoader loader;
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

  Repeat(KnownLoader loader) {
    this.loader = loader;
  }

  /** The event that stands for so many of them. */
  public abstract Fact folded(@Nullable Sample caller, long times, long totalNanos);
}
