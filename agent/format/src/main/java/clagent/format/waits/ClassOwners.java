package clagent.format.waits;

import clagent.format.event.WaitKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Works out who owns each class that is waited for. Where several answers fit, there is no edge.
 */
public abstract class ClassOwners<W, C> {
  /** The thread that runs each initializer. */
  protected final Map<C, W> runners = new HashMap<>();

  protected final Map<W, C> wanted = new LinkedHashMap<>();

  /** Whether initializing one class may take initializing another first, or is just that. */
  protected abstract boolean needs(C type, C other);

  /** Whether an initializer was pulled in by way of this subtype; null where that is not known. */
  protected @Nullable Boolean isOnBehalfOf(C supertype, C type) {
    return null;
  }

  /** The classes that a thread's code could be initializing; empty where that is not known. */
  protected List<C> targetsOf(W waiter) {
    return List.of();
  }

  public final List<WaitEdge<W, C>> edges(Function<C, String> names) {
    List<WaitEdge<W, C>> edges = new ArrayList<>();
    Map<C, List<W>> claims = new HashMap<>();
    wanted.forEach(
        (waiter, type) -> {
          W runner = runners.get(type);
          List<W> owners =
              runner != null ? List.of(runner) : claims.computeIfAbsent(type, this::claimants);
          if (!owners.isEmpty() && !owners.contains(waiter)) {
            WaitKind kind = runner != null ? WaitKind.CLASS : WaitKind.CLAIMED_CLASS;
            edges.add(new WaitEdge<>(waiter, owners, kind, names.apply(type), type, false));
          }
        });
    return edges;
  }

  protected final boolean anyNeeds(List<C> types, C other) {
    return types.stream().anyMatch(type -> needs(type, other));
  }

  /**
   * The owner of a class whose initializer is not running. It is at step 7 of JVMS 5.5: running a
   * supertype's initializer, or waiting for a supertype. No thread waits for a class that it owns.
   */
  private List<W> claimants(C type) {
    List<W> possible = new ArrayList<>();
    for (Map.Entry<C, W> runner : runners.entrySet()) {
      if (needs(type, runner.getKey()) && !type.equals(wanted.get(runner.getValue()))) {
        Boolean claimed = isOnBehalfOf(runner.getKey(), type);
        if (claimed != null && claimed) {
          return List.of(runner.getValue());
        } else if (claimed == null && !possible.contains(runner.getValue())) {
          possible.add(runner.getValue());
        }
      }
    }
    List<W> waiters = waitersAbove(type);
    if (!possible.isEmpty()) {
      return possible.size() == 1 && possible.containsAll(waiters) ? possible : List.of();
    }
    return waiters.stream().map(wanted::get).distinct().count() == 1 ? waiters : List.of();
  }

  /** Those that wait for a supertype, less any whose code shows that it came by another way. */
  private List<W> waitersAbove(C type) {
    List<W> waiters = new ArrayList<>();
    wanted.forEach(
        (waiter, supertype) -> {
          if (!supertype.equals(type) && needs(type, supertype)) {
            List<C> targets = targetsOf(waiter);
            if (anyNeeds(targets, type) || !anyNeeds(targets, supertype)) {
              waiters.add(waiter);
            }
          }
        });
    return waiters;
  }
}
