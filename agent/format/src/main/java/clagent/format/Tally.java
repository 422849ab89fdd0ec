package clagent.format;

/** The totals that have no breakdown. */
public enum Tally {
  /** Successful definitions, hidden ones included. */
  DEFINITIONS,
  HIDDEN_DEFINITIONS,
  BYTES_DEFINED,
  FAILED_DEFINITIONS,
  FAILED_INITIALIZATIONS,
  /** Providers that a merged jar holds and no services file names, once for each loader. */
  UNLISTED_PROVIDERS,
  /** Classes in scope that could not be woven. */
  UNTRACED_CLASSES,
  /** Those that pass through an initializer. */
  DEADLOCKS,
  LOADER_DEADLOCKS,
  /** Time that application threads spent in the hooks and the transformer. */
  AGENT_NANOS,
  AGENT_ERRORS,
  /** Events left out of the recording to keep it within its budget. */
  DROPPED_EVENTS,
  /** Events recorded without their stack, for the same reason. */
  DROPPED_STACKS
}
