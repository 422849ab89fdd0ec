package clagent.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Puts like things together, so that they are reported once. */
public final class Groups {
  private Groups() {}

  /** The groups, and the items in each, in the order met. */
  public static <T> Stream<List<T>> of(Stream<T> items, Function<T, ?> key) {
    return items.collect(groupingBy(key, LinkedHashMap::new, toList())).values().stream();
  }

  public static <T> long sum(Collection<T> items, ToLongFunction<T> amount) {
    return items.stream().mapToLong(amount).sum();
  }

  public static <T> Comparator<T> largestFirst(ToLongFunction<T> amount) {
    return Comparator.comparingLong(amount).reversed();
  }

  public static <T> List<String> distinct(Collection<T> items, Function<T, String> name) {
    return items.stream().map(name).distinct().toList();
  }
}
