package clagent.analysis;

import org.jspecify.annotations.Nullable;

/** What the agent last said of itself, at the end of a chunk. */
public record AgentInfo(
    String version,
    int format,
    String javaVersion,
    String inits,
    @Nullable String include,
    @Nullable String exclude,
    String detail,
    boolean ended,
    long time) {}
