package clagent.watch;

import clagent.Stderr;
import clagent.format.Tally;
import clagent.format.event.InitWait;
import clagent.format.event.WaitStep;
import clagent.format.waits.WaitEdge;
import clagent.trace.Tracing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The deadlocks that have been proven. Each is counted and printed once. */
final class Deadlocks {
  private static final int MAX_PRINTED = 16;

  /** The threads named for one deadlock. */
  private record Proven(long id, Set<Long> named) {}

  /** By the classes in the cycle, which are initialized once; with none, by its threads. */
  private final Map<Set<String>, Proven> proven = new HashMap<>();

  private final Tracing tracing;
  private long ids;

  Deadlocks(Tracing tracing) {
    this.tracing = tracing;
  }

  boolean hasNew(Look graph) {
    return graph.cycles().stream().anyMatch(cycle -> !proven.containsKey(key(cycle)));
  }

  /** Takes as proven the cycles that both looks show. */
  void confirm(Look earlier, Look later) {
    for (List<WaitEdge<Actor, Class<?>>> cycle : later.cycles()) {
      boolean twice = cycle.stream().allMatch(edge -> edge.equals(earlier.edgeFrom(edge.waiter())));
      if (twice && !proven.containsKey(key(cycle))) {
        proven.put(key(cycle), new Proven(++ids, new HashSet<>()));
        boolean ofLoaders = later.roleIn(cycle) == InitWait.Role.IN_LOADER_DEADLOCK;
        tracing.totals.increment(ofLoaders ? Tally.LOADER_DEADLOCKS : Tally.DEADLOCKS);
        if (ids <= MAX_PRINTED) {
          print(later.steps(cycle), ofLoaders);
        }
      }
    }
  }

  /** Says what is new, or everything; returns the deadlock that each thread is in or behind. */
  Map<Actor, Long> report(Look graph, boolean all) {
    Map<Actor, Long> deadlocked = new HashMap<>();
    Set<Set<String>> current = new HashSet<>();
    for (List<WaitEdge<Actor, Class<?>>> cycle : graph.cycles()) {
      Proven known = proven.get(key(cycle));
      if (known == null) {
        continue;
      }
      current.add(key(cycle));
      if (all || known.named().isEmpty()) {
        known.named().clear();
        for (WaitStep step : graph.steps(cycle)) {
          known.named().add(step.threadId());
          tracing.sink.add(InitWait.of(graph.roleIn(cycle), known.id(), step));
        }
      }
      cycle.forEach(edge -> deadlocked.put(edge.waiter(), known.id()));
      for (WaitEdge<Actor, Class<?>> edge : graph.behind(cycle)) {
        deadlocked.put(edge.waiter(), known.id());
        if (known.named().size() < Overdue.MAX_NAMED && known.named().add(edge.waiter().id())) {
          tracing.sink.add(
              InitWait.of(InitWait.Role.BEHIND_DEADLOCK, known.id(), graph.step(edge)));
        }
      }
    }
    if (proven.size() > Overdue.MAX_NAMED) { // Interrupts can break deadlocks, without end.
      proven.keySet().retainAll(current);
    }
    return deadlocked;
  }

  private static void print(List<WaitStep> cycle, boolean ofLoaders) {
    List<String> lines = new ArrayList<>();
    lines.add(
        ofLoaders
            ? "LOADER_DEADLOCK: these threads wait for each other through a class loader's lock"
            : "INIT_DEADLOCK: these threads wait for each other in class initialization");
    cycle.forEach(step -> lines.add("  " + step.sentence()));
    Stderr.alert(lines.toArray(new String[0]));
  }

  private Set<String> key(List<WaitEdge<Actor, Class<?>>> cycle) {
    Set<String> classes = new TreeSet<>();
    for (WaitEdge<Actor, Class<?>> edge : cycle) {
      Class<?> type = edge.type();
      if (type != null) {
        classes.add(tracing.loaders.of(type).loader.id + " " + type.getName());
      }
    }
    if (classes.isEmpty()) {
      cycle.forEach(edge -> classes.add(edge.waiter().id() + " waits for " + edge.target()));
    }
    return classes;
  }
}
