package clagent.watch;

import clagent.format.event.InitStall;
import clagent.format.event.WaitKind;
import clagent.format.event.WaitStep;
import clagent.trace.Initialization;
import clagent.trace.Tracing;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Decides when to look at the threads, and puts each one that waits down to an initializer. */
final class Stalls {
  /** At a dump or at exit, an initializer younger than this is noted without a thread dump. */
  private static final long WORTH_A_DUMP = TimeUnit.MILLISECONDS.toNanos(100);

  /** A thread dump stops every thread, so dumps take at most one part in this many of the time. */
  private static final int REST_PER_DUMP = 50;

  private final Instrumentation instrumentation;
  private final long stallNanos;
  private final Map<Initialization, Overdue> overdue = new HashMap<>();
  private final Tracing tracing;
  private final Deadlocks deadlocks;
  private long restUntil = System.nanoTime();
  private long ids;

  Stalls(Instrumentation instrumentation, Tracing tracing, long stallNanos) {
    this.tracing = tracing;
    this.deadlocks = new Deadlocks(tracing);
    this.instrumentation = instrumentation;
    this.stallNanos = stallNanos;
  }

  /** Looks if it is time to; with {@code all}, looks now and says everything again. */
  void update(List<Initialization> running, boolean all) {
    boolean due = false;
    long oldest = 0;
    for (Initialization initialization : running) {
      long age = initialization.ageNanos();
      oldest = Math.max(oldest, age);
      if (all || age >= stallNanos) {
        due |= track(initialization).isDue();
      }
    }
    if (all ? !running.isEmpty() : due && System.nanoTime() - restUntil >= 0) {
      for (Overdue one : overdue.values()) {
        one.postpone();
      }
      look(oldest >= Math.min(stallNanos, WORTH_A_DUMP), all);
    }
    for (Overdue one : new ArrayList<>(overdue.values())) {
      if (one.initialization.over) {
        overdue.remove(one.initialization);
        one.ended();
      }
    }
  }

  private Overdue track(Initialization initialization) {
    return overdue.computeIfAbsent(
        initialization, key -> new Overdue(++ids, key, stallNanos, tracing.sink));
  }

  private void look(boolean withDump, boolean all) {
    WaitGraph graph = new WaitGraph(instrumentation, tracing, withDump);
    if (deadlocks.hasNew(graph)) { // Its parts were not read at one instant, so it must show twice.
      WaitGraph earlier = graph;
      graph = new WaitGraph(instrumentation, tracing, withDump);
      deadlocks.confirm(earlier, graph);
    }
    restUntil = System.nanoTime() + REST_PER_DUMP * graph.dumpNanos();
    Map<Actor, Long> deadlocked = deadlocks.report(graph, all);
    Map<Actor, List<Overdue>> byOwner = innermostFirst();
    Map<Overdue, List<WaitStep>> heldUp = new HashMap<>();
    for (WaitEdge edge : graph.edges()) {
      Overdue cause = deadlocked.containsKey(edge.waiter()) ? null : cause(edge, graph, byOwner);
      if (cause != null) {
        heldUp.computeIfAbsent(cause, key -> new ArrayList<>()).add(graph.step(edge));
      }
    }
    for (List<Overdue> nested : byOwner.values()) {
      for (Overdue one : nested) {
        List<WaitStep> waits = heldUp.getOrDefault(one, List.of());
        if (one == nested.get(0) || !waits.isEmpty() || one.isReported()) {
          Actor owner = one.owner;
          Overdue.Sight sight =
              new Overdue.Sight(
                  graph.stack(owner).isExiting()
                      ? InitStall.Progress.EXITING
                      : InitStall.Progress.RUNNING,
                  graph.stack(owner).place(),
                  graph.activity(owner),
                  graph.seesClassWaits() || !waits.isEmpty() ? waits.size() : -1,
                  deadlocked.getOrDefault(owner, 0L));
          one.report(sight, waits, all);
        }
      }
    }
  }

  private Map<Actor, List<Overdue>> innermostFirst() {
    Map<Actor, List<Overdue>> byOwner = new HashMap<>();
    overdue.values().stream()
        .filter(one -> !one.initialization.over)
        .sorted(Comparator.comparingInt(one -> -one.depth))
        .forEach(one -> byOwner.computeIfAbsent(one.owner, key -> new ArrayList<>()).add(one));
    return byOwner;
  }

  /** The first overdue initializer on the way from a waiting thread to whatever it waits for. */
  private static @Nullable Overdue cause(
      WaitEdge first, WaitGraph graph, Map<Actor, List<Overdue>> byOwner) {
    Set<Actor> passed = new HashSet<>();
    passed.add(first.waiter());
    for (WaitEdge edge = first; edge != null && edge.holdsUp() && passed.add(edge.owner()); ) {
      List<Overdue> nested = byOwner.getOrDefault(edge.owner(), List.of());
      Class<?> wanted = edge.type();
      for (Overdue one : nested) {
        Class<?> type = one.initialization.type;
        if (wanted == null
            || (edge.kind() == WaitKind.CLASS ? type == wanted : type.isAssignableFrom(wanted))) {
          return one;
        }
      }
      edge = graph.edgeFrom(edge.owner());
    }
    return null;
  }
}
