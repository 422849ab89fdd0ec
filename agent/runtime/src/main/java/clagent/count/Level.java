package clagent.count;

/** The gauges. The agent's own thread refreshes them once a second. */
public enum Level {
  LOADERS_ALIVE,
  LOADERS_CLOSED_BUT_ALIVE,
  /** Classes in scope that are loaded and not initialized. */
  UNINITIALIZED_CLASSES,
  INITIALIZERS_RUNNING,
  /** The age of the oldest running initializer; 0 where none runs. */
  OLDEST_INITIALIZER_NANOS
}
