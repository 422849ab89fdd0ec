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

  /** What is left out of its self time, beside nested spans and the agent's work. */
  Delays delays();

  long spanId();

  long parentSpanId();

  /** The method that was hooked is on top. */
  CallPath stack();

  default long totalNanos() {
    return end() - start();
  }
}
