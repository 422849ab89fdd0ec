package clagent.analysis.summary;

import clagent.analysis.AgentInfo;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.UnfinishedRequest;
import clagent.analysis.Words;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.FindingKind;
import clagent.format.Tally;
import clagent.format.event.Attached;
import clagent.format.event.FeatureOff;
import java.util.ArrayList;
import java.util.List;

/** What was not traced or was dropped: as numbers, and as a sentence each. */
public record Gaps(
    List<Untraced> untraced,
    long droppedEvents,
    long droppedStacks,
    long missingDefinitions,
    long unknownStates,
    long agentErrors,
    List<String> notes) {

  private static final int OPEN_REQUESTS = 10;

  /** A class that could not be woven. */
  public record Untraced(String className, String loader, String reason) {}

  public static Gaps of(Trace trace, List<Finding> findings) {
    List<Untraced> untraced =
        trace.definitions().stream()
            .filter(definition -> definition.untraced() != null && definition.failure() == null)
            .map(d -> new Untraced(d.className(), d.loader().name(), String.valueOf(d.untraced())))
            .toList();
    long events = trace.total(Tally.DROPPED_EVENTS.name());
    long stacks = trace.total(Tally.DROPPED_STACKS.name());
    long errors = trace.total(Tally.AGENT_ERRORS.name());
    long missing = missingDefinitions(trace);
    long unknown =
        trace.classes().stream()
            .filter(c -> c.state() == null && c.unfinished() == null)
            .filter(c -> c.definition() != null && c.definition().inScope())
            .count();
    List<String> notes = new ArrayList<>();
    for (Attached attached : trace.facts(Attached.class)) {
      note(
          notes,
          attached.earlierClasses(),
          "class",
          "loaded before the agent was attached: who asked, why and at what cost is not known");
      note(notes, attached.untracedClasses(), "class", "among them that could not be traced");
    }
    note(
        notes,
        events,
        "event",
        "dropped, for maxsize or a failing disk; times and lists leave them out");
    note(notes, stacks, "stack trace", "dropped, for maxsize or a failing disk");
    note(notes, missing, "definition", "counted but not recorded, so no jar is called unused");
    note(notes, unknown, "class", "that may or may not have been initialized");
    note(notes, errors, "fault", "in the agent, each of which cost some trace data");
    note(
        notes,
        unjudgedLoaders(trace, findings),
        "closed loader",
        "alive, with no full collection since; to look for a leak, run jcmd PID GC.run before the recording ends");
    List<UnfinishedRequest> open = UnfinishedRequest.in(trace);
    open.stream()
        .limit(OPEN_REQUESTS)
        .forEach(request -> notes.add(request.describe(trace::label)));
    note(notes, open.size() - OPEN_REQUESTS, "more request", "had not ended");
    trace.facts(FeatureOff.class).stream()
        .map(off -> "off on this JVM: " + off.feature() + " (" + off.reason() + ")")
        .distinct()
        .forEach(notes::add);
    AgentInfo agent = trace.agent();
    if (agent == null || !agent.ended()) {
      notes.add("the recording ends before the JVM did");
    }
    if (agent != null && agent.include() != null) {
      notes.add("initializers traced only in " + agent.include());
    }
    if (agent != null && agent.exclude() != null) {
      notes.add("initializers not traced in " + agent.exclude());
    }
    return new Gaps(untraced, events, stacks, missing, unknown, errors, notes);
  }

  /** Dropped, or made before a user's own recording began. */
  static long missingDefinitions(Trace trace) {
    return Math.max(0, trace.total(Tally.DEFINITIONS.name()) - trace.defined().count());
  }

  private static long unjudgedLoaders(Trace trace, List<Finding> findings) {
    long alive =
        trace.loaders().stream()
            .filter(
                loader ->
                    loader.closed() != TracedLoader.NEVER
                        && loader.collected() == TracedLoader.NEVER)
            .count();
    boolean judged =
        findings.stream().anyMatch(finding -> finding.kind() == FindingKind.LOADER_LEAK);
    // A server closes a loader or two as it exits.
    return judged || alive <= 2 ? 0 : alive;
  }

  private static void note(List<String> notes, long count, String noun, String what) {
    if (count > 0) {
      notes.add(Words.count(count, noun) + " " + what);
    }
  }
}
