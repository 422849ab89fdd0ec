package clagent.analysis;

import clagent.format.Cause;
import clagent.format.event.ThreadRef;
import org.jspecify.annotations.Nullable;

/** One run of a static initializer; its cause is the trigger. */
public record Init(
    String className,
    TracedLoader loader,
    Cause cause,
    @Nullable String requester,
    @Nullable String onBehalfOf,
    @Nullable String enclosingInit,
    @Nullable String failure,
    @Nullable String failedAt,
    ThreadRef thread,
    long start,
    long end,
    long selfNanos,
    Delays delays,
    long spanId,
    long parentSpanId,
    CallPath stack)
    implements Span {}
