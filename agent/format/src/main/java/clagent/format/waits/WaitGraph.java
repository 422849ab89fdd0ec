package clagent.format.waits;

import static java.util.stream.Collectors.joining;

import clagent.format.event.InitWait;
import clagent.format.event.LoaderRef;
import clagent.format.event.WaitStep;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who waits for whom at one moment. A thread waits for one thing, so it has at most one edge. */
public abstract class WaitGraph<W extends Waiter, C> {
  private static final int MOST_NAMES = 8;

  private final Map<W, WaitEdge<W, C>> edges = new LinkedHashMap<>();

  /** The innermost application code of a thread. */
  public abstract @Nullable String placeOf(W thread);

  /** The JDK method that the application has called, such as java.lang.Thread.sleep. */
  protected abstract @Nullable String callOf(W thread);

  /** The class that a thread is loading, where that is known. */
  protected @Nullable String loadedBy(W thread) {
    return null;
  }

  protected @Nullable LoaderRef loaderOf(C type) {
    return null;
  }

  protected final void add(WaitEdge<W, C> edge) {
    edges.put(edge.waiter(), edge);
  }

  public final Collection<WaitEdge<W, C>> edges() {
    return edges.values();
  }

  public final @Nullable WaitEdge<W, C> edgeFrom(W waiter) {
    return edges.get(waiter);
  }

  /**
   * The cycles that pass through a class or a loader's lock. Others are plain deadlocks, which the
   * JDK reports.
   */
  public final List<List<WaitEdge<W, C>>> cycles() {
    List<List<WaitEdge<W, C>>> cycles = new ArrayList<>();
    Set<W> passed = new HashSet<>();
    for (WaitEdge<W, C> first : edges.values()) {
      List<WaitEdge<W, C>> path = new ArrayList<>();
      WaitEdge<W, C> edge = first;
      while (edge != null && passed.add(edge.waiter())) {
        path.add(edge);
        edge = edges.get(edge.owner());
      }
      int start = edge == null ? -1 : path.indexOf(edge);
      List<WaitEdge<W, C>> cycle = start < 0 ? List.of() : path.subList(start, path.size());
      if (cycle.stream().anyMatch(step -> step.kind().isClass() || step.onLoader())) {
        WaitEdge<W, C> eldest =
            Collections.min(cycle, Comparator.comparingLong(step -> step.waiter().id()));
        Collections.rotate(cycle, -cycle.indexOf(eldest));
        cycles.add(cycle);
      }
    }
    return cycles;
  }

  /** The part that the threads of a cycle play, which says what kind of deadlock it is. */
  public final InitWait.Role roleIn(List<WaitEdge<W, C>> cycle) {
    return cycle.stream().anyMatch(step -> step.kind().isClass())
        ? InitWait.Role.IN_DEADLOCK
        : InitWait.Role.IN_LOADER_DEADLOCK;
  }

  /** The threads that these waiting threads hold up, nearest first. */
  public final List<WaitEdge<W, C>> behind(List<WaitEdge<W, C>> front) {
    Set<WaitEdge<W, C>> ahead = new HashSet<>(front);
    Map<W, List<WaitEdge<W, C>>> byOwner = new HashMap<>();
    for (WaitEdge<W, C> edge : edges.values()) {
      if (edge.holdsUp() && !ahead.contains(edge)) {
        byOwner.computeIfAbsent(edge.owner(), owner -> new ArrayList<>()).add(edge);
      }
    }
    List<WaitEdge<W, C>> found = new ArrayList<>(front);
    for (int i = 0; i < found.size(); i++) {
      found.addAll(byOwner.getOrDefault(found.get(i).waiter(), List.of()));
    }
    return found.subList(front.size(), found.size());
  }

  public final @Nullable String activity(W thread) {
    WaitEdge<W, C> edge = edges.get(thread);
    String call = callOf(thread);
    return edge != null ? step(edge).predicate() : call == null ? null : "is in " + call;
  }

  public final WaitStep step(WaitEdge<W, C> edge) {
    return step(edge, List.of(edge.waiter()));
  }

  /** Where the owner of a class is one of several threads, the next step names them all. */
  public final List<WaitStep> steps(List<WaitEdge<W, C>> cycle) {
    List<WaitStep> steps = new ArrayList<>();
    WaitEdge<W, C> previous = cycle.get(cycle.size() - 1);
    for (WaitEdge<W, C> edge : cycle) {
      steps.add(step(edge, previous.owners()));
      previous = edge;
    }
    return steps;
  }

  private WaitStep step(WaitEdge<W, C> edge, List<W> waiters) {
    C type = edge.type();
    LoaderRef loader = type == null ? null : loaderOf(type);
    boolean certain = waiters.size() == 1;
    return new WaitStep(
        names(waiters),
        edge.waiter().id(),
        certain ? placeOf(edge.waiter()) : null,
        edge.kind(),
        edge.target(),
        loader == null ? null : loader.name(),
        loader == null ? LoaderRef.NONE : loader.id(),
        names(edge.owners()),
        certain ? loadedBy(edge.waiter()) : null);
  }

  private String names(List<W> threads) {
    return threads.stream().limit(MOST_NAMES).map(Waiter::name).collect(joining(" or "))
        + (threads.size() > MOST_NAMES ? " or another" : "");
  }
}
