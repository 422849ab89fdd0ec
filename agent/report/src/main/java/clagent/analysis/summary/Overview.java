package clagent.analysis.summary;

import clagent.analysis.AgentInfo;
import clagent.analysis.Definition;
import clagent.analysis.Delays;
import clagent.analysis.Init;
import clagent.analysis.Load;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.format.Outcome;
import clagent.format.Tally;
import clagent.format.event.Total;
import org.jspecify.annotations.Nullable;

/**
 * A run in a few numbers. Times are summed over all threads.
 *
 * @param loadNanos self times, as is initNanos; the delays are in neither
 * @param linkNanos the JVM's own count, or 0; what an initializer links is in its self time too
 */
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
    long initNanos,
    long linkNanos,
    long agentNanos,
    Delays delays) {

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
        trace.inits().stream().mapToLong(Init::selfNanos).sum(),
        trace.total(Total.LINK_NANOS),
        trace.total(Tally.AGENT_NANOS.name()),
        trace.spans().map(Span::delays).reduce(Delays.NONE, Delays::plus));
  }
}
