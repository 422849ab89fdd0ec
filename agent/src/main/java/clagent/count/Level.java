package clagent.count;

import java.util.concurrent.atomic.AtomicLong;

/** What stands now. The agent's own thread refreshes these once a second. */
public enum Level {
  LOADERS_ALIVE,
  LOADERS_CLOSED_BUT_ALIVE,
  /** Classes in scope that are loaded and not initialized. */
  UNINITIALIZED_CLASSES,
  INITIALIZERS_RUNNING,
  /** The age of the oldest running initializer; 0 where none runs. */
  OLDEST_INITIALIZER_NANOS;

  @SuppressWarnings("ImmutableEnumChecker") // One agent per JVM, so one set of gauges.
  private final AtomicLong value = new AtomicLong();

  public void set(long now) {
    value.set(now);
  }

  public long get() {
    return value.get();
  }
}
