package clagent.live;

import clagent.format.event.InitStall;
import clagent.format.event.InitWait;
import clagent.format.event.LoaderRef;
import clagent.format.waits.DumpedThread;
import clagent.format.waits.ThreadDump;
import clagent.format.waits.WaitEdge;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A thread dump, as the facts that the agent would have recorded of it. */
final class ThreadEvidence {
  private static final LoaderRef NOT_SHOWN = new LoaderRef("", LoaderRef.NONE);

  /** A dump of the same JVM, so much before. */
  record Earlier(ThreadDump dump, Duration by) {}

  final List<InitWait> waits = new ArrayList<>();
  final List<InitStall> stalls = new ArrayList<>();
  final List<String> notes = new ArrayList<>();

  private final DumpGraph graph;
  private final @Nullable Earlier earlier;
  private final Set<DumpedThread> explained = new HashSet<>();
  private long ids;

  ThreadEvidence(DumpGraph graph, @Nullable Earlier earlier) {
    this.graph = graph;
    this.earlier = earlier;
    graph.cycles().forEach(this::addDeadlock);
    for (DumpedThread thread : graph.threads) {
      WaitEdge<DumpedThread, String> edge = graph.edgeFrom(thread);
      if (thread.wantedClass != null && edge == null) {
        notes.add(
            "thread %s waits for class %s; the dump does not show which thread has it"
                .formatted(thread.name(), thread.wantedClass));
      }
      // One that waits for another initializer is put down to that one.
      boolean first = edge == null || !edge.owner().inInitializer || !edge.kind().isClass();
      if (thread.inInitializer && first && !explained.contains(thread)) {
        addStall(thread);
      }
    }
  }

  private void addDeadlock(List<WaitEdge<DumpedThread, String>> cycle) {
    long id = ++ids;
    graph.steps(cycle).forEach(step -> waits.add(InitWait.of(graph.roleIn(cycle), id, step)));
    for (WaitEdge<DumpedThread, String> edge : cycle) {
      explained.add(edge.waiter());
      List<String> nesting = DumpGraph.initializersOf(edge.waiter());
      if (!nesting.isEmpty()) {
        stalls.add(stall(edge.waiter(), nesting, 0, false, 0, id));
      }
    }
    addWaits(InitWait.Role.BEHIND_DEADLOCK, id, graph.behind(cycle));
  }

  /** Of nested initializers, it is the innermost that has lasted or that is waited for. */
  private void addStall(DumpedThread owner) {
    List<WaitEdge<DumpedThread, String>> heldUp =
        new ArrayList<>(graph.edges().stream().filter(e -> e.owner().equals(owner)).toList());
    heldUp.addAll(graph.behind(heldUp));
    heldUp.removeIf(edge -> edge.waiter().equals(owner));
    List<String> nesting = DumpGraph.initializersOf(owner);
    DumpedThread before = earlier == null ? null : earlier.dump().threads().get(owner.id());
    List<String> then = before == null ? List.of() : DumpGraph.initializersOf(before);
    List<String> lasting = nesting.stream().dropWhile(name -> !then.contains(name)).toList();
    if (earlier == null) {
      boolean stuck = !heldUp.isEmpty() && owner.waitsForGood();
      stalls.add(stall(owner, nesting, 0, stuck, heldUp.size(), 0));
    } else if (!lasting.isEmpty()) {
      stalls.add(stall(owner, lasting, earlier.by().toNanos(), true, heldUp.size(), 0));
    } else {
      return;
    }
    addWaits(InitWait.Role.BEHIND_STALL, ids, heldUp);
  }

  private void addWaits(InitWait.Role role, long id, List<WaitEdge<DumpedThread, String>> edges) {
    for (WaitEdge<DumpedThread, String> edge : edges) {
      explained.add(edge.waiter());
      waits.add(InitWait.of(role, id, graph.step(edge)));
    }
  }

  private InitStall stall(
      DumpedThread owner,
      List<String> nesting,
      long age,
      boolean overdue,
      int heldUp,
      long deadlock) {
    return new InitStall(
        nesting.get(0),
        NOT_SHOWN,
        ++ids,
        InitStall.Progress.RUNNING,
        age,
        overdue,
        owner.name(),
        owner.id(),
        InitStall.chainOf(nesting),
        DumpGraph.requesterOf(nesting.get(0), owner),
        graph.placeOf(owner),
        graph.activity(owner),
        heldUp,
        deadlock);
  }
}
