package clagent.watch;

import clagent.classes.Loaders;
import clagent.format.Cause;
import clagent.format.event.WaitKind;
import clagent.hotspot.Classes;
import clagent.trace.Initialization;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out which class each thread waits for, and who owns it. The JVM gives only a name, which
 * several loaders may have defined; where more than one answer fits, there is no edge.
 */
final class ClassWaits {
  private final Loaders loaders;
  private final Map<Actor, Stack> stacks;
  private final Map<Class<?>, Actor> runners = new HashMap<>();
  private final Map<Class<?>, Initialization> traced = new HashMap<>();

  /**
   * The classes that can be in progress: each runs its initializer, or has a supertype that does.
   */
  private final Map<String, List<Class<?>>> unfinished = new HashMap<>();

  private final Map<Actor, Class<?>> wanted = new LinkedHashMap<>();

  ClassWaits(
      Map<Actor, String> names,
      Map<Actor, Stack> stacks,
      List<Initialization> running,
      Class<?>[] loaded,
      Loaders loaders) {
    this.loaders = loaders;
    this.stacks = stacks;
    stacks.forEach(
        (actor, stack) -> stack.initializers().forEach(type -> runners.put(type, actor)));
    for (Initialization initialization : running) {
      runners.put(initialization.type, new Actor(initialization.owner));
      traced.put(initialization.type, initialization);
    }
    for (Class<?> type : loaded) {
      if (isUnfinished(type)) {
        unfinished.computeIfAbsent(type.getName(), name -> new ArrayList<>()).add(type);
      }
    }
    names.forEach(this::identify);
  }

  List<WaitEdge> edges() {
    List<WaitEdge> edges = new ArrayList<>();
    Map<Class<?>, List<Actor>> claims = new HashMap<>();
    wanted.forEach(
        (waiter, type) -> {
          Actor runner = runners.get(type);
          List<Actor> owners =
              runner != null ? List.of(runner) : claims.computeIfAbsent(type, this::claimants);
          if (!owners.isEmpty() && !owners.contains(waiter)) {
            WaitKind kind = runner != null ? WaitKind.CLASS : WaitKind.CLAIMED_CLASS;
            edges.add(new WaitEdge(waiter, owners, kind, type.getName(), type));
          }
        });
    return edges;
  }

  private boolean isUnfinished(Class<?> type) {
    for (Class<?> running : runners.keySet()) {
      if (needs(type, running)) {
        return !Classes.isInitialized(type);
      }
    }
    return false;
  }

  private void identify(Actor waiter, String name) {
    List<Class<?>> fitting = new ArrayList<>(unfinished.getOrDefault(name, List.of()));
    fitting.removeIf(type -> waiter.equals(runners.get(type)));
    if (fitting.size() > 1) {
      List<Class<?>> targets = targetsOf(waiter);
      fitting.removeIf(type -> !anyNeeds(targets, type));
    }
    if (fitting.size() == 1) {
      wanted.put(waiter, fitting.get(0));
    }
  }

  /**
   * The owner of a class whose initializer is not running. It is at step 7 of JVMS 5.5: running a
   * supertype's initializer, or waiting for a supertype.
   */
  private List<Actor> claimants(Class<?> type) {
    for (Map.Entry<Class<?>, Actor> runner : runners.entrySet()) {
      if (needs(type, runner.getKey())) {
        Boolean claimed = isOnBehalfOf(traced.get(runner.getKey()), type);
        if (claimed == null) {
          return waitersAbove(type).isEmpty() ? soleRunnerAbove(type) : List.of();
        } else if (claimed) {
          return List.of(runner.getValue());
        }
      }
    }
    List<Actor> waiters = waitersAbove(type);
    return waiters.stream().map(wanted::get).distinct().count() == 1 ? waiters : List.of();
  }

  /** Whether an initializer was pulled in by way of this subtype; null where that is not known. */
  private @Nullable Boolean isOnBehalfOf(@Nullable Initialization supertype, Class<?> type) {
    if (supertype == null || supertype.reason.cause() == Cause.UNKNOWN) {
      return null;
    }
    String subtype = supertype.reason.onBehalfOf();
    if (subtype == null) {
      Set<Cause> pulledIn = Set.of(Cause.SUPERCLASS, Cause.DEFAULT_METHOD_INTERFACE);
      return pulledIn.contains(supertype.reason.cause()) ? null : false;
    }
    List<Class<?>> named = new ArrayList<>(unfinished.getOrDefault(subtype, List.of()));
    named.removeIf(candidate -> !needs(candidate, supertype.type));
    return named.size() > 1 ? null : anyNeeds(named, type);
  }

  private List<Actor> soleRunnerAbove(Class<?> type) {
    List<Actor> above =
        runners.entrySet().stream()
            .filter(runner -> needs(type, runner.getKey()))
            .map(Map.Entry::getValue)
            .distinct()
            .toList();
    return above.size() == 1 ? above : List.of();
  }

  /** Those that wait for a supertype, less any whose code shows that it came by another way. */
  private List<Actor> waitersAbove(Class<?> type) {
    List<Actor> waiters = new ArrayList<>();
    wanted.forEach(
        (waiter, supertype) -> {
          if (supertype != type && needs(type, supertype)) {
            List<Class<?>> targets = targetsOf(waiter);
            if (anyNeeds(targets, type) || !anyNeeds(targets, supertype)) {
              waiters.add(waiter);
            }
          }
        });
    return waiters;
  }

  private List<Class<?>> targetsOf(Actor waiter) {
    return stacks.getOrDefault(waiter, Stack.NONE).targets(loaders);
  }

  private static boolean anyNeeds(List<Class<?>> types, Class<?> other) {
    return types.stream().anyMatch(type -> needs(type, other));
  }

  /** Initializing an interface initializes none of its superinterfaces. */
  private static boolean needs(Class<?> type, Class<?> other) {
    return type == other || (!type.isInterface() && other.isAssignableFrom(type));
  }
}
