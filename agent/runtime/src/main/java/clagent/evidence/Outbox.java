package clagent.evidence;

import clagent.count.Totals;
import clagent.format.Tally;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Evidence that waits for the agent's thread, so that no hook has to register an event type. */
public final class Outbox {
  private static final int CAPACITY = 20_000;
  private static final Queue<Evidence> WAITING = new ConcurrentLinkedQueue<>();
  private static final AtomicInteger SIZE = new AtomicInteger();
  private static volatile int recordings;

  private Outbox() {}

  /** Called under JFR's lock, as a recording starts. */
  @SuppressWarnings("NonAtomicVolatileUpdate")
  public static void open() {
    recordings++;
  }

  /** Until a recording starts, evidence is not worth gathering. */
  public static boolean isOpen() {
    return recordings > 0;
  }

  /** Changes when a recording starts, which has missed what was said before. */
  public static int recordings() {
    return recordings;
  }

  public static void add(Evidence evidence) {
    if (SIZE.get() >= CAPACITY) {
      Totals.SHARED.increment(Tally.DROPPED_EVENTS);
    } else if (isOpen()) {
      WAITING.add(evidence);
      SIZE.incrementAndGet();
    }
  }

  public static boolean isEmpty() {
    return WAITING.isEmpty();
  }

  public static @Nullable Evidence next() {
    Evidence next = WAITING.poll();
    if (next != null) {
      SIZE.decrementAndGet();
    }
    return next;
  }
}
