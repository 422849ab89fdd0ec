package clagent.watch;

import static java.util.stream.Collectors.joining;

import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.format.event.WaitStep;
import clagent.hotspot.Feature;
import clagent.trace.Initialization;
import clagent.trace.Tracing;
import java.lang.instrument.Instrumentation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One look at who waits for whom. A thread waits for one thing, so it has at most one edge. */
final class WaitGraph {
  private final Loaders loaders;
  private final ThreadDump dump;
  private final Map<Actor, Stack> stacks;
  private final Map<Actor, WaitEdge> edges = new LinkedHashMap<>();
  private final List<List<WaitEdge>> cycles = new ArrayList<>();
  private boolean unplacedWaiters;

  WaitGraph(Instrumentation instrumentation, Tracing tracing, boolean withDump) {
    loaders = tracing.loaders;
    dump = withDump && Feature.THREAD_WAITS.isOn() ? ThreadDump.take() : ThreadDump.NONE;
    List<Initialization> initializations = tracing.initializers.list();
    Map<Long, Actor> running = Threads.running();
    Map<Actor, ThreadDump.Entry> dumped = new HashMap<>();
    Map<Actor, String> wantedClasses = new LinkedHashMap<>();
    Set<Actor> involved = new LinkedHashSet<>();
    initializations.forEach(initialization -> involved.add(new Actor(initialization.owner)));
    running.forEach(
        (id, actor) -> {
          ThreadDump.Entry entry = dump.threads().get(id);
          if (entry != null) {
            dumped.put(actor, entry);
            if (entry.wantedClass != null) {
              wantedClasses.put(actor, entry.wantedClass);
            }
          }
          if (mayMatter(actor, entry)) {
            involved.add(actor);
          }
        });
    stacks = Threads.stacks(involved);
    if (!wantedClasses.isEmpty()) {
      Class<?>[] loaded = instrumentation.getAllLoadedClasses();
      new ClassWaits(wantedClasses, stacks, initializations, loaded, loaders)
          .edges()
          .forEach(edge -> edges.put(edge.waiter(), edge));
      unplacedWaiters = edges.size() < wantedClasses.size();
    }
    LockWaits locks = new LockWaits(running, dumped);
    Deque<Actor> pending = new ArrayDeque<>(involved);
    while (!pending.isEmpty()) {
      Actor actor = pending.remove();
      WaitEdge edge =
          wantedClasses.containsKey(actor)
              ? null
              : locks.from(actor, dumped.get(actor), stack(actor));
      if (edge != null) {
        edges.put(actor, edge);
        if (involved.add(edge.owner())) {
          stacks.putAll(Threads.stacks(List.of(edge.owner())));
          pending.add(edge.owner());
        }
      }
    }
    findCycles();
  }

  /** Whether a thread that waits for a class is sure to have an edge. */
  boolean seesClassWaits() {
    return !dump.threads().isEmpty() && !unplacedWaiters;
  }

  long dumpNanos() {
    return dump.nanos();
  }

  Collection<WaitEdge> edges() {
    return edges.values();
  }

  @Nullable WaitEdge edgeFrom(Actor waiter) {
    return edges.get(waiter);
  }

  Stack stack(Actor actor) {
    return stacks.getOrDefault(actor, Stack.NONE);
  }

  /** The cycles that pass through a class. Others are plain deadlocks, which the JDK reports. */
  List<List<WaitEdge>> cycles() {
    return cycles;
  }

  /** The threads that a cycle holds up, nearest first. */
  List<WaitEdge> behind(List<WaitEdge> cycle) {
    Map<Actor, List<WaitEdge>> byOwner = new HashMap<>();
    for (WaitEdge edge : edges.values()) {
      if (edge.holdsUp() && !cycle.contains(edge)) {
        byOwner.computeIfAbsent(edge.owner(), owner -> new ArrayList<>()).add(edge);
      }
    }
    List<WaitEdge> found = new ArrayList<>(cycle);
    for (int i = 0; i < found.size(); i++) {
      found.addAll(byOwner.getOrDefault(found.get(i).waiter(), List.of()));
    }
    return found.subList(cycle.size(), found.size());
  }

  @Nullable String activity(Actor actor) {
    WaitEdge edge = edges.get(actor);
    String call = stack(actor).call();
    return edge != null ? step(edge).predicate() : call == null ? null : "is in " + call;
  }

  WaitStep step(WaitEdge edge) {
    return step(edge, List.of(edge.waiter()));
  }

  /** Where the owner of a class is one of several threads, the next step names them all. */
  List<WaitStep> steps(List<WaitEdge> cycle) {
    List<WaitStep> steps = new ArrayList<>();
    WaitEdge previous = cycle.get(cycle.size() - 1);
    for (WaitEdge edge : cycle) {
      steps.add(step(edge, previous.owners()));
      previous = edge;
    }
    return steps;
  }

  private WaitStep step(WaitEdge edge, List<Actor> waiters) {
    Class<?> type = edge.type();
    KnownLoader loader = type == null ? null : loaders.of(type).loader;
    return new WaitStep(
        names(waiters),
        edge.waiter().id(),
        waiters.size() == 1 ? stack(edge.waiter()).place() : null,
        edge.kind(),
        edge.target(),
        loader == null ? null : loader.name,
        loader == null ? -1 : loader.id,
        names(edge.owners()));
  }

  private static String names(List<Actor> actors) {
    int shown = 8;
    return actors.stream().limit(shown).map(Actor::name).collect(joining(" or "))
        + (actors.size() > shown ? " or another" : "");
  }

  private static boolean mayMatter(Actor actor, ThreadDump.@Nullable Entry entry) {
    return actor.isVirtual()
        || Actor.ownerOf(actor.blocker()) != null
        || (entry != null
            && (entry.inInitializer || entry.wantedClass != null || entry.wantedMonitor != null));
  }

  private void findCycles() {
    Set<Actor> passed = new HashSet<>();
    for (WaitEdge first : edges.values()) {
      List<WaitEdge> path = new ArrayList<>();
      WaitEdge edge = first;
      while (edge != null && passed.add(edge.waiter())) {
        path.add(edge);
        edge = edges.get(edge.owner());
      }
      int start = edge == null ? -1 : path.indexOf(edge);
      List<WaitEdge> cycle = start < 0 ? List.of() : path.subList(start, path.size());
      if (cycle.stream().anyMatch(step -> step.kind().isClass())) {
        WaitEdge eldest =
            Collections.min(cycle, (a, b) -> Long.compare(a.waiter().id(), b.waiter().id()));
        Collections.rotate(cycle, -cycle.indexOf(eldest));
        cycles.add(cycle);
      }
    }
  }
}
