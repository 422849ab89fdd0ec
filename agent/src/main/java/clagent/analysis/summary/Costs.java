package clagent.analysis.summary;

import clagent.analysis.Groups;
import clagent.analysis.Init;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.count.LoaderKind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the time went, costliest first. Each table by source or package adds up to the total. */
public record Costs(List<Cost> bySource, List<Cost> byPackage, List<Cost> byClass) {
  private static final String FAILED = "(failed lookups)";

  /** Self time spent on the classes under one name. */
  public record Cost(String name, long classes, long loadNanos, long initNanos) {
    public long nanos() {
      return loadNanos + initNanos;
    }

    Cost plus(Cost other) {
      return new Cost(
          name, classes + other.classes, loadNanos + other.loadNanos, initNanos + other.initNanos);
    }
  }

  /** Keeps the first {@code rows} of each table. */
  public static Costs of(Trace trace, int rows) {
    return new Costs(
        by(trace, Costs::source).limit(rows).toList(),
        by(trace, Costs::packageName).limit(rows).toList(),
        costliestClasses(trace, rows));
  }

  /** Sorts plain numbers first, since there may be a million classes. */
  private static List<Cost> costliestClasses(Trace trace, int rows) {
    long[] nanos = trace.classes().stream().mapToLong(c -> cost(c).nanos()).sorted().toArray();
    long least = nanos.length > rows ? nanos[nanos.length - rows] : 0;
    return trace.classes().stream()
        .map(Costs::cost)
        .filter(cost -> cost.nanos() >= Math.max(1, least))
        .sorted(Groups.largestFirst(Cost::nanos))
        .limit(rows)
        .toList();
  }

  static Cost cost(TracedClass traced) {
    Load load = traced.load();
    Init init = traced.init();
    return new Cost(
        traced.name(), 1, load == null ? 0 : load.selfNanos(), init == null ? 0 : init.selfNanos());
  }

  private static Stream<Cost> by(Trace trace, Function<TracedClass, String> key) {
    Map<String, Cost> costs = new HashMap<>();
    for (TracedClass traced : trace.classes()) {
      String name = key.apply(traced);
      costs.merge(name, new Cost(name, 1, 0, 0), Cost::plus);
    }
    trace
        .spans()
        .map(span -> cost(span, trace.classOf(span), key))
        .forEach(cost -> costs.merge(cost.name(), cost, Cost::plus));
    return costs.values().stream()
        .sorted(Comparator.comparingLong(Cost::nanos).reversed().thenComparing(Cost::name));
  }

  private static Cost cost(
      Span span, @Nullable TracedClass traced, Function<TracedClass, String> key) {
    String name = traced == null ? FAILED : key.apply(traced);
    return span instanceof Load
        ? new Cost(name, 0, span.selfNanos(), 0)
        : new Cost(name, 0, 0, span.selfNanos());
  }

  private static String source(TracedClass traced) {
    LoaderKind kind = traced.loader().kind();
    if (kind == LoaderKind.BOOTSTRAP || kind == LoaderKind.PLATFORM) {
      return "(the JDK)";
    }
    return traced.source() == null ? "(not recorded)" : traced.source();
  }

  private static String packageName(TracedClass traced) {
    String name = Names.packageOf(traced.name());
    return name.isEmpty() ? "(default package)" : name;
  }
}
