package clagent.analysis.summary;

import static java.util.stream.Collectors.groupingBy;

import clagent.analysis.Load;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.format.InitState;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The classes that one cause loaded and nothing initialized; the example is the costliest. */
public record Uninitialized(String cause, long classes, long loadNanos, String example) {
  /** Most classes first. */
  public static List<Uninitialized> in(Trace trace) {
    return trace.classes().stream()
        .filter(traced -> traced.state() == InitState.NOT_INITIALIZED)
        .collect(groupingBy(Uninitialized::causeOf))
        .entrySet()
        .stream()
        .map(Uninitialized::of)
        .sorted(
            Comparator.comparingLong(Uninitialized::classes)
                .reversed()
                .thenComparing(Uninitialized::cause))
        .toList();
  }

  public static String causeOf(TracedClass traced) {
    Load load = traced.load();
    return traced.generated() ? "DEFINED_DIRECTLY" : load == null ? "UNKNOWN" : load.cause().name();
  }

  private static Uninitialized of(Map.Entry<String, List<TracedClass>> group) {
    List<Costs.Cost> costs = group.getValue().stream().map(Costs::cost).toList();
    return new Uninitialized(
        group.getKey(),
        costs.size(),
        costs.stream().mapToLong(Costs.Cost::loadNanos).sum(),
        costs.stream().max(Comparator.comparingLong(Costs.Cost::nanos)).orElseThrow().name());
  }
}
