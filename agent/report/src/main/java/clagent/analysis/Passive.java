package clagent.analysis;

import clagent.format.Cause;
import org.jspecify.annotations.Nullable;

/** A reference that did not initialize its class. A constant's loader is that of the referrer. */
public record Passive(
    String className, TracedLoader loader, Cause kind, @Nullable String requester) {}
