package clagent.gate;

import clagent.analysis.AgentInfo;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.summary.Overview;
import clagent.format.Tally;
import clagent.format.event.AgentState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a run once it is read. The shortfall says why it may lack a finding that the
 * program had. A recording that cannot be read has no overview.
 */
public record RunOutline(
    String name, @Nullable Overview overview, List<String> warnings, @Nullable String shortfall) {

  public static RunOutline of(String name, Trace trace) {
    return new RunOutline(name, Overview.of(trace), trace.warnings(), shortfall(trace, false));
  }

  /** Of a JVM that was asked for all that it knows: it need not have ended. */
  public static RunOutline soFar(String name, Trace trace) {
    return new RunOutline(name, Overview.of(trace), trace.warnings(), shortfall(trace, true));
  }

  public static RunOutline unreadable(String name, String reason) {
    return new RunOutline(name, null, List.of(), reason);
  }

  private static @Nullable String shortfall(Trace trace, boolean live) {
    AgentInfo agent = trace.agent();
    long dropped = trace.total(Tally.DROPPED_EVENTS.name());
    if (!trace.warnings().isEmpty()) {
      return "cut short or damaged";
    } else if (agent == null || !(live || agent.ended())) {
      return "cut short: the JVM was killed, or still runs";
    } else if (dropped > 0 || agent.detail() == AgentState.Detail.COUNTS) {
      return (dropped > 0 ? Words.count(dropped, "event") : "events")
          + " dropped; raise the agent's maxsize";
    }
    return null;
  }
}
