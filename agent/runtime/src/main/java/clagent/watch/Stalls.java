package clagent.watch;

import clagent.format.event.InitStall;
import clagent.format.event.WaitKind;
import clagent.format.event.WaitStep;
import clagent.format.waits.WaitEdge;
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
  private final Map<Class<?>, Overdue> overdue = new HashMap<>();
  private final Tracing tracing;
  private final Deadlocks deadlocks;
  private long restUntil = System.nanoTime();
  private long ids;
  private long loaderWaits;
  private long loaderWaitSince;
  private long loaderLookAt;

  Stalls(Instrumentation instrumentation, Tracing tracing, long stallNanos) {
    this.tracing = tracing;
    this.deadlocks = new Deadlocks(tracing);
    this.instrumentation = instrumentation;
    this.stallNanos = stallNanos;
  }

  /**
   * Looks if it is time to; with {@code all}, looks now and says everything again; and with {@code
   * closely}, even if nothing is suspect.
   */
  void update(List<Initialization> traced, @Nullable Patrol patrol, boolean all, boolean closely) {
    List<OpenInitializer> running = new ArrayList<>();
    for (Initialization initialization : traced) {
      if (all || initialization.ageNanos() >= stallNanos) {
        running.add(new OpenInitializer(initialization));
      }
    }
    boolean loaderWait = patrol != null && patrol.seesLoaderWait();
    boolean needsDump = closely || loaderWait;
    boolean due = patrol != null && loaderWait && isLoaderLookDue(patrol.loaderWaits());
    running.addAll(patrol == null ? List.of() : patrol.initializers());
    long oldest = 0;
    for (OpenInitializer initializer : running) {
      oldest = Math.max(oldest, initializer.ageNanos());
      due |= !initializer.isOver() && track(initializer).isDue();
    }
    if (all ? !running.isEmpty() || needsDump : due && System.nanoTime() - restUntil >= 0) {
      for (Overdue one : overdue.values()) {
        one.postpone();
      }
      long now = System.nanoTime();
      loaderLookAt = now + Overdue.pauseAt(now - loaderWaitSince, stallNanos);
      look(needsDump || oldest >= Math.min(stallNanos, WORTH_A_DUMP), all);
    }
    for (Overdue one : new ArrayList<>(overdue.values())) {
      if (one.initializer.isOver()) {
        overdue.remove(one.initializer.type);
        one.ended();
      }
    }
  }

  /** A cycle may close long after its first thread began to wait. */
  private boolean isLoaderLookDue(long begun) {
    if (begun != loaderWaits) {
      loaderWaits = begun;
      loaderWaitSince = System.nanoTime();
      loaderLookAt = loaderWaitSince;
    }
    return System.nanoTime() - loaderLookAt >= 0;
  }

  private Overdue track(OpenInitializer open) {
    return overdue.computeIfAbsent(
        open.type,
        type ->
            new Overdue(
                ++ids, open, tracing.loaders.of(type).loader.ref, stallNanos, tracing.sink));
  }

  private void look(boolean withDump, boolean all) {
    Look graph = new Look(instrumentation, tracing, withDump);
    if (deadlocks.hasNew(graph)) { // Its parts were not read at one instant, so it must show twice.
      Look earlier = graph;
      graph = new Look(instrumentation, tracing, withDump);
      deadlocks.confirm(earlier, graph);
    }
    restUntil = System.nanoTime() + REST_PER_DUMP * graph.dumpNanos();
    Map<Actor, Long> deadlocked = deadlocks.report(graph, all);
    Map<Actor, List<Overdue>> byOwner = innermostFirst();
    Map<Overdue, List<WaitStep>> heldUp = new HashMap<>();
    for (WaitEdge<Actor, Class<?>> edge : graph.edges()) {
      Overdue cause = deadlocked.containsKey(edge.waiter()) ? null : cause(edge, graph, byOwner);
      if (cause != null) {
        heldUp.computeIfAbsent(cause, key -> new ArrayList<>()).add(graph.step(edge));
      }
    }
    for (List<Overdue> nested : byOwner.values()) {
      for (Overdue one : nested) {
        List<WaitStep> waits = heldUp.getOrDefault(one, List.of());
        // An untraced initializer that troubles nobody is none of the user's business.
        boolean notable = one.initializer.isTraced() || deadlocked.containsKey(one.owner);
        if ((notable && one == nested.get(0)) || !waits.isEmpty() || one.isReported()) {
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
        .filter(one -> !one.initializer.isOver())
        .sorted(Comparator.comparingInt(one -> -one.depth))
        .forEach(one -> byOwner.computeIfAbsent(one.owner, key -> new ArrayList<>()).add(one));
    return byOwner;
  }

  /** The first overdue initializer on the way from a waiting thread to whatever it waits for. */
  private static @Nullable Overdue cause(
      WaitEdge<Actor, Class<?>> first, Look graph, Map<Actor, List<Overdue>> byOwner) {
    Set<Actor> passed = new HashSet<>();
    passed.add(first.waiter());
    for (WaitEdge<Actor, Class<?>> edge = first;
        edge != null && edge.holdsUp() && passed.add(edge.owner()); ) {
      List<Overdue> nested = byOwner.getOrDefault(edge.owner(), List.of());
      Class<?> wanted = edge.type();
      for (Overdue one : nested) {
        Class<?> type = one.initializer.type;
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
