package clagent.analysis;

import clagent.format.Outcome;
import clagent.format.SourceKind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes the opening of jars out of the requests that happened to cause it. A loader opens each jar
 * once: in the search that first finds a class in it or beyond it, or in its first search that
 * finds nothing. Such a search's time, above that of a usual one, is the jars'.
 */
final class JarOpenings {
  private record Found(String className, TracedLoader loader) {}

  private final Map<Found, Definition> firstOfTheirJar = new HashMap<>();
  private final Set<TracedLoader> yetToMiss = new HashSet<>();

  /** By request: the time of the spans that ran inside it before its definition began. */
  private final Map<Long, Long> nestedInSearch = new HashMap<>();

  private JarOpenings() {}

  /** The trace's lists must be in order of start. */
  static void takeOut(Trace trace) {
    JarOpenings openings = new JarOpenings();
    openings.findFirsts(trace);
    if (!openings.firstOfTheirJar.isEmpty()) {
      openings.findNested(trace);
      long usual = usualSelfNanos(trace.loads);
      trace.loads.replaceAll(
          load -> load.openingJars(Math.min(load.selfNanos(), openings.searchNanos(load)) - usual));
    }
  }

  private void findFirsts(Trace trace) {
    Set<List<?>> opened = new HashSet<>();
    for (Definition one : trace.definitions) {
      boolean inJar =
          one.sourceKind() == SourceKind.JAR || one.sourceKind() == SourceKind.NESTED_JAR;
      if (inJar && one.requested() && opened.add(List.of(one.loader(), one.source()))) {
        firstOfTheirJar.put(new Found(one.className(), one.loader()), one);
        yetToMiss.add(one.loader());
      }
    }
  }

  private void findNested(Trace trace) {
    Map<Long, Long> searchEnds = new HashMap<>();
    for (Load load : trace.loads) {
      Definition first = definitionIn(load);
      if (first != null) {
        searchEnds.put(load.spanId(), first.start());
      }
    }
    trace
        .spans()
        .filter(span -> span.start() < searchEnds.getOrDefault(span.parentSpanId(), Long.MIN_VALUE))
        .forEach(span -> nestedInSearch.merge(span.parentSpanId(), span.totalNanos(), Long::sum));
  }

  private long searchNanos(Load load) {
    Definition first = definitionIn(load);
    if (first != null) {
      return first.start() - load.start() - nestedInSearch.getOrDefault(load.spanId(), 0L);
    }
    boolean missed = load.outcome() == Outcome.NOT_FOUND && !load.folded();
    return missed && yetToMiss.remove(load.loader()) ? load.selfNanos() : 0;
  }

  private @Nullable Definition definitionIn(Load load) {
    return load.outcome() != Outcome.DEFINED || load.definer() == null
        ? null
        : firstOfTheirJar.get(new Found(load.className(), load.definer()));
  }

  private static long usualSelfNanos(List<Load> loads) {
    long[] times =
        loads.stream()
            .filter(load -> load.outcome() == Outcome.DEFINED)
            .mapToLong(Load::selfNanos)
            .sorted()
            .toArray();
    return times.length == 0 ? 0 : times[times.length / 2];
  }
}
