package clagent.analysis;

import clagent.count.Cause;
import org.jspecify.annotations.Nullable;

/** A load or an initializer. Spans nest on their thread; times are nanoseconds since the epoch. */
public sealed interface Span permits Load, Init {
  String className();

  /** For a load, the initiating loader; for an initializer, the defining one. */
  Loader loader();

  Cause cause();

  @Nullable String requester();

  @Nullable String onBehalfOf();

  @Nullable String failure();

  TracedThread thread();

  long start();

  long end();

  long selfNanos();

  long spanId();

  long parentSpanId();

  default long totalNanos() {
    return end() - start();
  }
}
