package clagent.count;

import java.util.concurrent.atomic.AtomicLongArray;

/** Counts values into fixed buckets without locks or allocation, so that a hook can use it. */
public final class Histogram {
  private final long[] bounds;

  /** A count and a sum for each bound, and for larger values. */
  private final AtomicLongArray cells;

  Histogram(long... bounds) {
    this.bounds = bounds;
    this.cells = new AtomicLongArray(2 * (bounds.length + 1));
  }

  public void record(long value) {
    int bucket = 0;
    while (bucket < bounds.length && value > bounds[bucket]) {
      bucket++;
    }
    cells.incrementAndGet(2 * bucket);
    cells.addAndGet(2 * bucket + 1, value);
  }

  /** The inclusive upper bounds, ascending. */
  public long[] bounds() {
    return bounds.clone();
  }

  /** The count in each bucket, not cumulative; the last is for values above every bound. */
  public long[] counts() {
    return column(0);
  }

  /** The sum of the values in each bucket. */
  public long[] sums() {
    return column(1);
  }

  private long[] column(int offset) {
    long[] column = new long[bounds.length + 1];
    for (int i = 0; i < column.length; i++) {
      column[i] = cells.get(2 * i + offset);
    }
    return column;
  }
}
