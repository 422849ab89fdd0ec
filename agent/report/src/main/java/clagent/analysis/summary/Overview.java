package clagent.analysis.summary;

import clagent.analysis.AgentInfo;
import clagent.analysis.Definition;
import clagent.analysis.Init;
import clagent.analysis.Load;
import clagent.analysis.Trace;
import clagent.format.Outcome;
import clagent.format.Tally;
import org.jspecify.annotations.Nullable;

/** A run in a few numbers. Times are self times summed over all threads. */
public record Overview(
    @Nullable String javaVersion,
    long durationNanos,
    long classes,
    long hiddenClasses,
    long requests,
    long misses,
    long initializers,
    long loaders,
    long loadNanos,
    long initNanos) {

  /** The agent's totals are exact where events were dropped, but older after a kill. */
  public static Overview of(Trace trace) {
    AgentInfo agent = trace.agent();
    long misses =
        trace.loads().stream()
            .filter(load -> load.outcome() == Outcome.NOT_FOUND)
            .mapToLong(Load::count)
            .sum();
    long hidden = trace.defined().filter(Definition::hidden).count();
    return new Overview(
        agent == null ? null : agent.javaVersion(),
        trace.end() - trace.start(),
        Math.max(trace.defined().count(), trace.total(Tally.DEFINITIONS.name())),
        Math.max(hidden, trace.total(Tally.HIDDEN_DEFINITIONS.name())),
        Math.max(trace.loads().stream().mapToLong(Load::count).sum(), trace.total("REQUESTS")),
        Math.max(misses, trace.total("REQUESTS." + Outcome.NOT_FOUND)),
        References.of(trace).active().stream().mapToLong(References.Count::count).sum(),
        Math.max(trace.loaders().size(), trace.total("LOADERS")),
        trace.loads().stream().mapToLong(Load::selfNanos).sum(),
        trace.inits().stream().mapToLong(Init::selfNanos).sum());
  }
}
