package clagent.jfr;

import clagent.count.Totals;
import clagent.format.Tally;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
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

  // In hundredths of the limit. The gaps take what JFR writes before a change has reached it.
  private static final int STACKS_END = 55;
  private static final int EVENTS_END = 82;
  private static final int FOLDED_END = 87;
  private static final int FAILURES_END = 92;
  private static final int RECORDING_END = 96;

  /** The metadata, which each chunk starts with. */
  private static final int OPENING_BYTES = 150_000;

  /** Its numbers and pooled strings, and its share of the JDK's own events for the class. */
  private static final int EVENT_BYTES = 64;

  /** A deep stack that is new to the chunk. One seen before is free, but only JFR can tell. */
  private static final int STACK_BYTES = 500;

  /** JFR writes a longer string out each time. */
  private static final int MAX_POOLED_LENGTH = 127;

  private final AtomicLong charged = new AtomicLong(OPENING_BYTES);

  /** What each kind of failure has had of the reserve, by its hash. */
  private final AtomicLongArray reserveTaken = new AtomicLongArray(256);

  /** What the last measurement showed the charges to be out by. */
  private volatile long correction;

  private volatile long hundredth = Long.MAX_VALUE / 100;
  private volatile Detail detail = Detail.FULL;
  private volatile boolean takesStacks = true;
  private volatile @Nullable Runnable onFall;

  /** While someone else is recording, their recording must not go without. */
  volatile boolean shared;

  private long chargedOneAgo;
  private long chargedTwoAgo;

  /** Starts limiting; the action must only wake the thread that applies {@link #detail}. */
  void limitTo(long bytes, Runnable wake) {
    hundredth = bytes / 100;
    onFall = wake;
  }

  void lift() {
    hundredth = Long.MAX_VALUE / 100;
    shared = true;
  }

  Detail detail() {
    return detail;
  }

  /** JFR has been told of a fall. Until then it took stacks, so they were charged. */
  void applied() {
    takesStacks = false;
  }

  /**
   * Charges for an event, or counts it as dropped.
   *
   * @param texts those of its other fields that can be long
   */
  boolean admit(
      String name, @Nullable String failure, boolean hasStack, @Nullable String... texts) {
    Detail now = detail;
    boolean limited = !shared;
    if (now == Detail.COUNTS && limited && failure == null) {
      return drop();
    }
    long bytes = (long) EVENT_BYTES + size(name) + size(failure);
    for (String text : texts) {
      bytes += text != null && text.length() > MAX_POOLED_LENGTH ? size(text) : 0;
    }
    if (now == Detail.COUNTS && limited && !takeReserve(kind(name) + kind(failure), bytes)) {
      return drop();
    }
    if (hasStack && now != Detail.FULL && limited) {
      Totals.SHARED.increment(Tally.DROPPED_STACKS);
    }
    bytes += hasStack && (takesStacks || !limited) ? STACK_BYTES : 0;
    follow(charged.addAndGet(bytes) + correction);
    return true;
  }

  /** The same for a count of folded requests, which outlasts the single events. */
  boolean admitFolded(String name) {
    if (!shared && used() > FOLDED_END * hundredth) {
      return drop();
    }
    follow(charged.addAndGet(2 * EVENT_BYTES + size(name)) + correction);
    return true;
  }

  /** Takes the size on disk, at most once a second. All but the last two rounds are in it. */
  void measured(long bytesOnDisk) {
    long now = charged.get();
    long atMost = Math.min(now + correction, bytesOnDisk + now - chargedTwoAgo);
    correction = Math.max(bytesOnDisk, atMost) - now;
    chargedTwoAgo = chargedOneAgo;
    chargedOneAgo = now;
    follow(used());
  }

  /** Whether the recording must end: totals, or another recording's events, have filled it. */
  boolean isSpent(long bytesOnDisk) {
    return Math.max(bytesOnDisk, used()) > RECORDING_END * hundredth;
  }

  private long used() {
    return charged.get() + correction;
  }

  /** A flood of one kind of failure gets a tenth of the reserve, and leaves room for the next. */
  private boolean takeReserve(int kind, long bytes) {
    int slot = Math.floorMod(kind, reserveTaken.length());
    return used() + bytes <= FAILURES_END * hundredth
        && reserveTaken.getAndAdd(slot, bytes) < hundredth;
  }

  /** A thread that is overtaken here may undo a fall, but the next event makes it again. */
  private void follow(long used) {
    if (used <= STACKS_END * hundredth) {
      return;
    }
    // Counts go into a chunk of their own.
    Detail due = used + OPENING_BYTES > EVENTS_END * hundredth ? Detail.COUNTS : Detail.NO_STACKS;
    if (due.compareTo(detail) > 0) {
      detail = due;
      Runnable wake = onFall;
      if (wake != null) {
        wake.run();
      }
    }
  }

  private static boolean drop() {
    Totals.SHARED.increment(Tally.DROPPED_EVENTS);
    return false;
  }

  /** JFR writes a character in no more bytes than UTF-8 does, but for the rare surrogates. */
  private static int size(@Nullable String text) {
    return text == null ? 0 : text.getBytes(StandardCharsets.UTF_8).length;
  }

  /** A hash that leaves out digits, since they are all that tells generated names apart. */
  private static int kind(@Nullable String text) {
    int hash = 0;
    for (int i = 0; text != null && i < text.length(); i++) {
      char c = text.charAt(i);
      hash = c >= '0' && c <= '9' ? hash : 31 * hash + c;
    }
    return hash;
  }
}
