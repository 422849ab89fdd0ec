package clagent.analysis;

import clagent.count.Cause;
import org.jspecify.annotations.Nullable;

/** One run of a static initializer; its cause is the trigger. */
public record Init(
    String className,
    Loader loader,
    Cause cause,
    @Nullable String requester,
    @Nullable String onBehalfOf,
    @Nullable String enclosingInit,
    @Nullable String failure,
    @Nullable String failedAt,
    TracedThread thread,
    long start,
    long end,
    long selfNanos,
    long spanId,
    long parentSpanId)
    implements Span {}
