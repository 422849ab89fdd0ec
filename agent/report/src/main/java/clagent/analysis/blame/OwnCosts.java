package clagent.analysis.blame;

import clagent.analysis.CostSum;
import clagent.analysis.Groups;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.format.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The time by who asked for it, costliest first. The table by line adds up to the total.
 *
 * @param ownCode which classes were taken for the user's
 */
public record OwnCosts(String ownCode, List<ByLine> byLine, List<ByEntrance> byEntrance) {
  /** All for which this was the user's nearest frame; a name in brackets says why there is none. */
  public record ByLine(String name, long classes, long loadNanos, long initNanos) {}

  /** The time of a library's own classes, on one way into it. */
  public record ByEntrance(
      String name,
      String library,
      @Nullable String from,
      @Nullable String own,
      long classes,
      long loadNanos,
      long initNanos) {
    /** The name, short enough for a line of text. */
    public String label() {
      return new Entrance(library, withoutPackage(from), withoutPackage(own)).name();
    }

    private static @Nullable String withoutPackage(@Nullable String place) {
      return place == null
          ? null
          : Names.simple(Names.packageOf(place)) + "." + Names.simple(place);
    }
  }

  /** Keeps the first {@code rows} of each table. */
  public static OwnCosts of(Trace trace, int rows) {
    Blames blames = Blames.of(trace);
    Map<String, CostSum> lines = new LinkedHashMap<>();
    Map<Entrance, CostSum> entrances = new LinkedHashMap<>();
    trace.defined().forEach(each -> sum(lines, blames.route(each).line()).countClass());
    trace
        .spans()
        .forEach(
            span -> {
              sum(lines, blames.route(span).line()).add(span);
              Entrance entrance = blames.entrance(span);
              if (entrance != null) {
                CostSum sum = sum(entrances, entrance);
                sum.add(span);
                if (definesItsClass(span)) {
                  sum.countClass();
                }
              }
            });
    return new OwnCosts(
        blames.ownCode().description(),
        costliest(lines, rows).map(e -> row(e.getKey(), e.getValue())).toList(),
        costliest(entrances, rows).map(e -> row(e.getKey(), e.getValue())).toList());
  }

  /** Whether this is the span under which its class is counted. */
  public static boolean definesItsClass(Span span) {
    return span instanceof Load load && load.outcome() == Outcome.DEFINED && !load.folded();
  }

  private static ByLine row(String line, CostSum sum) {
    return new ByLine(line, sum.classes(), sum.loadNanos(), sum.initNanos());
  }

  private static ByEntrance row(Entrance way, CostSum sum) {
    return new ByEntrance(
        way.name(),
        way.library(),
        way.from(),
        way.own(),
        sum.classes(),
        sum.loadNanos(),
        sum.initNanos());
  }

  private static <K> CostSum sum(Map<K, CostSum> sums, K key) {
    return sums.computeIfAbsent(key, unseen -> new CostSum());
  }

  private static <K> Stream<Map.Entry<K, CostSum>> costliest(Map<K, CostSum> sums, int rows) {
    return sums.entrySet().stream()
        .sorted(Groups.largestFirst(entry -> entry.getValue().nanos()))
        .limit(rows);
  }
}
