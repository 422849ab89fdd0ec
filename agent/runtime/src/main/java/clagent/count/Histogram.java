package clagent.count;

import java.util.concurrent.atomic.AtomicLongArray;

/** Counts values into fixed buckets without locks or allocation, so that a hook can use it. */
public final class Histogram {
  private final long[] bounds;

  /** One cell per bound, one for larger values, and the sum. */
  private final AtomicLongArray cells;

  Histogram(long... bounds) {
    this.bounds = bounds;
    this.cells = new AtomicLongArray(bounds.length + 2);
  }

  public void record(long value) {
    int bucket = 0;
    while (bucket < bounds.length && value > bounds[bucket]) {
      bucket++;
    }
    cells.incrementAndGet(bucket);
    cells.addAndGet(bounds.length + 1, value);
  }

  /** The inclusive upper bounds, ascending. */
  public long[] bounds() {
    return bounds.clone();
  }

  /** The count in each bucket, not cumulative; the last is for values above every bound. */
  public long[] counts() {
    long[] counts = new long[bounds.length + 1];
    for (int i = 0; i < counts.length; i++) {
      counts[i] = cells.get(i);
    }
    return counts;
  }

  public long sum() {
    return cells.get(bounds.length + 1);
  }
}
