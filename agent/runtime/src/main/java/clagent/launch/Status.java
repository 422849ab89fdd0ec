package clagent.launch;

import clagent.count.Totals;
import clagent.format.Cause;
import clagent.format.ErrorKind;
import clagent.format.Glob;
import clagent.format.LoaderKind;
import clagent.format.Outcome;
import clagent.format.Tally;
import clagent.format.Version;
import clagent.format.event.AgentState;
import clagent.format.event.FeatureOff;
import clagent.format.event.JvmLaunch;
import clagent.format.event.Total;
import clagent.hotspot.Feature;
import clagent.hotspot.JvmCounters;
import clagent.hotspot.JvmFlags;
import clagent.record.Recorder;
import clagent.sink.Sink;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What the agent records of itself: its settings, its totals, and the features that are off. */
final class Status {
  private final Options options;
  private final Sink sink;
  private final Totals totals;
  private final @Nullable Recorder recorder;
  private final String javaVersion = String.valueOf(System.getProperty("java.runtime.version"));
  private final JvmLaunch launch = launch();
  private final Map<String, Long> reportedTotals = new HashMap<>();
  private final Map<Feature, FeatureOff> reportedOff = new HashMap<>();
  private AgentState.@Nullable Detail reportedDetail;
  private long reports;

  Status(Options options, Sink sink, Totals totals, @Nullable Recorder recorder) {
    this.options = options;
    this.sink = sink;
    this.totals = totals;
    this.recorder = recorder;
  }

  synchronized void reportNews() {
    AgentState.Detail detail = detail();
    if (detail != reportedDetail) {
      reportedDetail = detail;
      sink.add(state(detail, false));
      sink.add(launch);
      reportTotals();
    }
    for (Feature feature : Feature.values()) {
      String failure = feature.failure();
      if (failure != null && !reportedOff.containsKey(feature)) {
        FeatureOff off = new FeatureOff(feature.what, failure);
        reportedOff.put(feature, off);
        sink.add(off);
      }
    }
  }

  /** Those that have changed. */
  synchronized void reportTotals() {
    long before = reports;
    for (Tally tally : Tally.values()) {
      report(tally.name(), totals.total(tally));
    }
    for (Cause cause : Cause.values()) {
      report("REFERENCES." + cause, totals.references(cause).sum());
      for (Outcome outcome : Outcome.values()) {
        long requests = totals.requests(outcome, cause).sum();
        if (requests > 0) {
          report("REQUESTS." + outcome + "." + cause, requests);
        }
      }
    }
    for (ErrorKind kind : ErrorKind.values()) {
      report("ERRORS." + kind, totals.errors(kind).sum());
    }
    for (LoaderKind kind : LoaderKind.values()) {
      report("LOADERS." + kind, totals.loadersCreated(kind).sum());
    }
    if (reports > before) { // Alone, it is the agent's own linking, and an idle JVM writes nothing.
      report(Total.LINK_NANOS, JvmCounters.linkingNanos());
    }
  }

  /**
   * It moves when anything is loaded or initialized, or lost; repeats of one request do not move
   * it.
   */
  long progress() {
    return totals.total(Tally.AGENT_NANOS)
        + totals.total(Tally.AGENT_ERRORS)
        + totals.total(Tally.DEADLOCKS)
        + totals.total(Tally.LOADER_DEADLOCKS)
        + totals.total(Tally.DROPPED_EVENTS);
  }

  /** Says everything again, for a recording or a chunk that has none of it. */
  synchronized void repeat(boolean exiting) {
    for (Map.Entry<String, Long> total : reportedTotals.entrySet()) {
      sink.repeat(new Total(total.getKey(), total.getValue()));
    }
    for (FeatureOff off : reportedOff.values()) {
      sink.repeat(off);
    }
    sink.repeat(launch);
    sink.repeat(state(AgentState.Detail.FULL, exiting));
  }

  void reportEnd() {
    sink.add(state(detail(), true));
  }

  private AgentState.Detail detail() {
    return recorder == null ? AgentState.Detail.FULL : recorder.detail();
  }

  private AgentState state(AgentState.Detail detail, boolean ended) {
    return new AgentState(
        Version.PRODUCT,
        Version.FORMAT,
        javaVersion,
        options.allInitializers ? "all" : "declared",
        text(options.include),
        text(options.exclude),
        detail,
        ended);
  }

  private void report(String name, long value) {
    if (value != reportedTotals.getOrDefault(name, 0L)) {
      reportedTotals.put(name, value);
      reports++;
      sink.add(new Total(name, value));
    }
  }

  private static JvmLaunch launch() {
    // With -jar, the launcher makes the jar both the class path and the command's first word.
    String path = System.getProperty("java.class.path", "");
    String command = System.getProperty("sun.java.command", "") + " ";
    return new JvmLaunch(
        !path.isEmpty() && command.startsWith(path + " "),
        JvmFlags.has("-XX:SharedArchiveFile=") || JvmFlags.has("-XX:AOTCache="));
  }

  private static String text(List<Glob> globs) {
    StringJoiner text = new StringJoiner(":");
    for (Glob glob : globs) {
      text.add(glob.pattern());
    }
    return text.toString();
  }
}
