package clagent.analysis.summary;

import clagent.analysis.Definition;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Pauses;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.Findings;
import clagent.format.InitState;
import clagent.format.LoaderKind;
import clagent.format.SourceKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a diff needs of one run: far less than its trace, so that two fit where one trace did. */
public record Profile(
    List<String> warnings, Overview overview, List<Finding> findings, Map<String, Entry> classes) {

  /** The classes of one name, or of one generated name less its suffix. */
  public record Entry(
      int count, String source, @Nullable String requester, @Nullable InitState state, long nanos) {

    Entry plus(Entry other) {
      return new Entry(
          count + other.count,
          source,
          requester,
          state == InitState.INITIALIZED || other.state == null ? state : other.state,
          nanos + other.nanos);
    }
  }

  public static Profile of(Trace trace) {
    Map<String, Entry> classes = new HashMap<>();
    Pauses pauses = new Pauses(trace);
    trace
        .defined()
        .filter(definition -> !definition.isMethodHandleCode())
        .forEach(d -> classes.merge(stableName(d), entry(d, trace, pauses), Entry::plus));
    // Whether the program is first to ask for a class of the JDK depends on the JDK's own threads.
    for (Load load : trace.loads()) {
      if (load.succeeded()
          && load.definer() != null
          && load.definer().kind() == LoaderKind.BOOTSTRAP) {
        classes.putIfAbsent(load.className(), new Entry(1, Costs.JDK, load.requester(), null, 0));
      }
    }
    return new Profile(trace.warnings(), Overview.of(trace), Findings.in(trace), classes);
  }

  private static String stableName(Definition definition) {
    return definition.hasGeneratedName()
        ? Names.stem(definition.className())
        : definition.className();
  }

  private static Entry entry(Definition definition, Trace trace, Pauses pauses) {
    String source = definition.sourceKind() == SourceKind.RUNTIME ? Costs.JDK : definition.source();
    TracedClass traced = trace.find(definition.className(), definition.loader());
    if (traced == null) {
      return new Entry(1, source, definition.requester(), null, 0);
    }
    long load = traced.load() == null ? 0 : pauses.ownNanos(traced.load());
    long init = traced.init() == null ? 0 : pauses.ownNanos(traced.init());
    return new Entry(1, source, traced.requester(), traced.state(), load + init);
  }
}
