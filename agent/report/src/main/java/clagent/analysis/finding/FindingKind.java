package clagent.analysis.finding;

/** The kinds of finding. Within one severity they are reported in this order. */
public enum FindingKind {
  INIT_DEADLOCK,
  LOADER_DEADLOCK,
  INIT_STALL,
  INIT_FAILURE,
  LINKAGE_FAILURE,
  INIT_CYCLE,
  LOADER_LEAK,
  DUPLICATE_CLASS,
  SHADOWED_CLASS,
  INVISIBLE_CLASS,
  LOADER_CONTENTION,
  SLOW_INIT,
  CLASS_CHURN,
  REPEATED_MISS
}
