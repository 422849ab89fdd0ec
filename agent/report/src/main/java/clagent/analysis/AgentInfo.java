package clagent.analysis;

import clagent.format.event.AgentState;
import org.jspecify.annotations.Nullable;

/** What the agent last said of itself. */
public record AgentInfo(
    String version,
    int format,
    String javaVersion,
    String inits,
    @Nullable String include,
    @Nullable String exclude,
    AgentState.Detail detail,
    boolean ended,
    long time) {}
