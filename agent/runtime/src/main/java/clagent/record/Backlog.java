package clagent.record;

import clagent.format.event.Occurrence;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The events that wait for the writer. It is bounded, and takes no lock. */
final class Backlog {
  private static final long MOST_BYTES = 32 << 20;

  private record Waiting(Occurrence<?> event, int weight) {}

  /** Stacks may fill half of it, ordinary events all, and faults a quarter more. */
  private final long capacity = Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 8);

  private final Queue<Waiting> waiting = new ConcurrentLinkedQueue<>();
  private final AtomicLong weight = new AtomicLong();

  /** Whether the threads that add to it are outrunning the writer. */
  boolean isCrowded() {
    return weight.get() > capacity / 4;
  }

  boolean hasRoomForStack() {
    return weight.get() < capacity / 2;
  }

  /** Whether the writer should not wait for its next round. */
  boolean isPressing() {
    return weight.get() > capacity / 32;
  }

  boolean offer(Occurrence<?> event) {
    long now = weight.get();
    if (now >= capacity && (now >= capacity + capacity / 4 || !Reserve.takes(event.fact()))) {
      return false;
    }
    Waiting next = new Waiting(event, Weight.of(event));
    waiting.add(next);
    weight.addAndGet(next.weight());
    return true;
  }

  @Nullable Occurrence<?> poll() {
    Waiting next = waiting.poll();
    if (next == null) {
      return null;
    }
    weight.addAndGet(-next.weight());
    return next.event();
  }
}
