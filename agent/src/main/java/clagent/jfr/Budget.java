package clagent.jfr;

import clagent.count.Tally;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the recording under its size by recording less, where JFR's own limit would drop the
 * start-up. The size on disk lags by a second or two, so recent events are charged at an estimate.
 */
final class Budget {
  /** How much is recorded. It only ever falls. */
  enum Detail {
    FULL,
    NO_STACKS,
    /** Only failures, stalls and totals, from a reserve. */
    COUNTS
  }

  /** Above the average for real applications, with the JDK's own events for the class. */
  private static final int EVENT_BYTES = 160;

  private static final int STACK_BYTES = 500;

  private final AtomicLong used = new AtomicLong();
  private volatile long limit = Long.MAX_VALUE;
  private volatile Detail detail = Detail.FULL;
  private volatile @Nullable Runnable onFall;

  /** While someone else is recording, their recording must not go without. */
  volatile boolean shared;

  private long lastUsed;
  private long lastCharged;

  /** Starts limiting; the action must only wake the thread that calls {@link #measured}. */
  void limitTo(long bytes, Runnable wake) {
    limit = bytes;
    onFall = wake;
  }

  void lift() {
    limit = Long.MAX_VALUE;
    shared = true;
  }

  Detail detail() {
    return detail;
  }

  boolean admit(String name, @Nullable String failure, boolean hasStack) {
    Detail now = detail;
    if (now == Detail.COUNTS && !shared && (failure == null || used.get() > limit / 20 * 18)) {
      Tally.DROPPED_EVENTS.increment();
      return false;
    }
    int bytes = EVENT_BYTES + name.length() + (failure == null ? 0 : failure.length());
    if (hasStack && now == Detail.FULL) {
      bytes += STACK_BYTES;
    } else if (hasStack && !shared) {
      Tally.DROPPED_STACKS.increment();
    }
    if (now == Detail.FULL ? used.addAndGet(bytes) > limit / 2 : isPastCounts(bytes, now)) {
      fall(now);
    }
    return true;
  }

  /** Replaces the estimates of all but the last second or two with the size on disk. */
  void measured(long bytesOnDisk) {
    long charged = used.get() - lastUsed;
    lastUsed = bytesOnDisk + charged + lastCharged;
    lastCharged = charged;
    used.set(lastUsed);
    if (bytesOnDisk > limit / 4 * 3) {
      detail = Detail.COUNTS;
    } else if (bytesOnDisk > limit / 2 && detail == Detail.FULL) {
      detail = Detail.NO_STACKS;
    }
  }

  boolean isSpent(long bytesOnDisk) {
    return bytesOnDisk > limit / 20 * 19;
  }

  private boolean isPastCounts(int bytes, Detail now) {
    return used.addAndGet(bytes) > limit / 4 * 3 && now == Detail.NO_STACKS;
  }

  private void fall(Detail from) {
    if (detail == from) {
      detail = from == Detail.FULL ? Detail.NO_STACKS : Detail.COUNTS;
      Runnable wake = onFall;
      if (wake != null) {
        wake.run();
      }
    }
  }
}
