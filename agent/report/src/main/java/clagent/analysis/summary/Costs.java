package clagent.analysis.summary;

import clagent.analysis.CostSum;
import clagent.analysis.Groups;
import clagent.analysis.Init;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.format.LoaderKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Where the time went, costliest first. Each table by source or package adds up to the total. */
public record Costs(List<Cost> bySource, List<Cost> byPackage, List<Cost> byClass) {
  static final String JDK = "(the JDK)";
  private static final String FAILED = "(failed lookups)";

  /** Self time spent on the classes under one name. */
  public record Cost(String name, long classes, long loadNanos, long initNanos) {
    public long nanos() {
      return loadNanos + initNanos;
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

  private static Cost cost(String name, CostSum sum) {
    return new Cost(name, sum.classes(), sum.loadNanos(), sum.initNanos());
  }

  private static Stream<Cost> by(Trace trace, Function<TracedClass, String> key) {
    Map<String, CostSum> sums = new HashMap<>();
    for (TracedClass traced : trace.classes()) {
      sums.computeIfAbsent(key.apply(traced), unseen -> new CostSum()).countClass();
    }
    trace
        .spans()
        .forEach(
            span -> {
              TracedClass traced = trace.classOf(span);
              sums.computeIfAbsent(
                      traced == null ? FAILED : key.apply(traced), unseen -> new CostSum())
                  .add(span);
            });
    return sums.entrySet().stream()
        .map(sum -> cost(sum.getKey(), sum.getValue()))
        .sorted(Groups.largestFirst(Cost::nanos).thenComparing(Cost::name));
  }

  /** The row of the table by source that the class is in. */
  public static String source(TracedClass traced) {
    LoaderKind kind = traced.loader().kind();
    if (kind == LoaderKind.BOOTSTRAP || kind == LoaderKind.PLATFORM) {
      return JDK;
    }
    return traced.source() == null ? "(not recorded)" : traced.source();
  }

  public static String packageName(TracedClass traced) {
    String name = Names.packageOf(traced.name());
    return name.isEmpty() ? "(default package)" : name;
  }
}
