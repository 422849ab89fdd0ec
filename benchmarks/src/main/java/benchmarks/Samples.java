package benchmarks;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** The values of one figure over several runs, in ascending order. */
record Samples(List<Double> sorted) {
  static <T> Samples of(List<T> runs, ToDoubleFunction<T> figure) {
    return new Samples(runs.stream().map(figure::applyAsDouble).sorted().toList());
  }

  static Samples of(List<Double> values) {
    return of(values, value -> value);
  }

  /** NaN where nothing was run. */
  double median() {
    int size = sorted.size();
    return size == 0 ? Double.NaN : (sorted.get((size - 1) / 2) + sorted.get(size / 2)) / 2;
  }

  /** The median, then the least and the greatest. */
  String withSpread(int decimals) {
    return "%s (%s-%s)"
        .formatted(
            Table.number(median(), decimals),
            Table.number(sorted.get(0), decimals),
            Table.number(sorted.get(sorted.size() - 1), decimals));
  }
}
