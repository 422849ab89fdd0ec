package clagent.analysis;

import clagent.format.Cause;
import clagent.format.event.ThreadRef;
import org.jspecify.annotations.Nullable;

/** A load or an initializer. Spans nest on their thread; times are nanoseconds since the epoch. */
public sealed interface Span permits Load, Init {
  String className();

  /** For a load, the initiating loader; for an initializer, the defining one. */
  TracedLoader loader();

  Cause cause();

  @Nullable String requester();

  @Nullable String onBehalfOf();

  @Nullable String failure();

  ThreadRef thread();

  long start();

  long end();

  long selfNanos();

  /** How much of the self time the whole JVM stood still; 0 where the recording does not say. */
  long pauseNanos();

  long spanId();

  long parentSpanId();

  /** The method that was hooked is on top. */
  CallPath stack();

  default long totalNanos() {
    return end() - start();
  }
}
