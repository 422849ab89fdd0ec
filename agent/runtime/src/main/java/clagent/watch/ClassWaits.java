package clagent.watch;

import clagent.classes.Loaders;
import clagent.format.Cause;
import clagent.format.waits.ClassOwners;
import clagent.hotspot.Classes;
import clagent.trace.Initialization;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out which class each thread waits for. The JVM gives only a name, which several loaders may
 * have defined; where more than one fits, there is no edge.
 */
final class ClassWaits extends ClassOwners<Actor, Class<?>> {
  private final Loaders loaders;
  private final Map<Actor, Stack> stacks;
  private final Map<Class<?>, Initialization> traced = new HashMap<>();

  /**
   * The classes that can be in progress: each runs its initializer, or has a supertype that does.
   */
  private final Map<String, List<Class<?>>> unfinished = new HashMap<>();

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

  @Override
  protected @Nullable Boolean isOnBehalfOf(Class<?> running, Class<?> type) {
    Initialization supertype = traced.get(running);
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

  @Override
  protected List<Class<?>> targetsOf(Actor waiter) {
    return stacks.getOrDefault(waiter, Stack.NONE).targets(loaders);
  }

  /** Initializing an interface initializes none of its superinterfaces. */
  @Override
  protected boolean needs(Class<?> type, Class<?> other) {
    return type == other || (!type.isInterface() && other.isAssignableFrom(type));
  }
}
