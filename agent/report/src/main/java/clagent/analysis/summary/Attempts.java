package clagent.analysis.summary;

import clagent.analysis.Definition;
import clagent.analysis.Delegation;
import clagent.analysis.Failure;
import clagent.analysis.Load;
import clagent.analysis.TracedClass;
import clagent.analysis.TracedLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shares out the failed requests for one name, so that each is told once, where it belongs. */
public final class Attempts {
  /**
   * A hidden or failed definition, which has no class in the trace, with the requests that it
   * failed; or, with no definition, the requests that reached no loader with a copy.
   */
  public record Classless(String name, @Nullable Definition definition, List<Load> requests) {}

  private final List<Classless> classless = new ArrayList<>();
  private final Map<TracedLoader, List<Classless>> refusals = new HashMap<>();
  private final Map<TracedLoader, List<Load>> ofCopies = new HashMap<>();

  Attempts(String name, List<TracedClass> copies, List<Definition> others, List<Load> failed) {
    copies.forEach(copy -> ofCopies.put(copy.loader(), new ArrayList<>()));
    for (Definition other : others) {
      List<Classless> known = refusals.computeIfAbsent(other.loader(), unused -> new ArrayList<>());
      if (known.stream().noneMatch(refusal -> threw(refusal, other.failure()))) {
        var refusal = new Classless(name, other, new ArrayList<>());
        known.add(refusal);
        classless.add(refusal);
      }
    }
    List<Load> strays = new ArrayList<>();
    failed.forEach(load -> Objects.requireNonNullElse(placeOf(load), strays).add(load));
    boolean onlyMisses = strays.stream().allMatch(load -> load.failure() == null);
    if (copies.size() == 1 && onlyMisses) {
      // Each is this class, out of some loader's sight.
      requestsFor(copies.get(0)).addAll(strays);
    } else if (!strays.isEmpty() || (copies.isEmpty() && classless.isEmpty())) {
      classless.add(new Classless(name, null, strays));
    }
  }

  List<Classless> classless() {
    return classless;
  }

  List<Load> requestsFor(TracedClass copy) {
    return Objects.requireNonNull(ofCopies.get(copy.loader()));
  }

  private @Nullable List<Load> placeOf(Load load) {
    List<TracedLoader> asked =
        load.delegation().hops().stream().map(Delegation.Hop::loader).toList();
    for (TracedLoader loader : asked) {
      List<Classless> known = refusals.get(loader);
      if (known != null && load.failure() != null) {
        return known.stream()
            .filter(refusal -> threw(refusal, load.failure()))
            .findFirst()
            .orElse(known.get(0))
            .requests();
      }
    }
    return asked.stream().filter(ofCopies::containsKey).findFirst().map(ofCopies::get).orElse(null);
  }

  private static boolean threw(Classless refusal, @Nullable String failure) {
    Definition definition = refusal.definition();
    return definition != null && type(definition.failure()).equals(type(failure));
  }

  private static String type(@Nullable String failure) {
    return failure == null ? "" : Failure.type(Failure.of(failure).thrown());
  }
}
