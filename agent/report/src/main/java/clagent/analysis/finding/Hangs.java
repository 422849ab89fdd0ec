package clagent.analysis.finding;

import clagent.analysis.AgentInfo;
import clagent.analysis.Groups;
import clagent.analysis.Init;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.format.event.InitStall;
import clagent.format.event.InitStall.Progress;
import clagent.format.event.InitWait;
import clagent.format.event.WaitKind;
import clagent.format.event.WaitStep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The unfinished initializers that were seen, and the threads that were waiting. */
final class Hangs {
  /** Every sight of one initializer, as one. {@code heldUp} is the most seen at once, or -1. */
  record Stalled(
      long id,
      String className,
      String loader,
      String owner,
      long ownerId,
      String chain,
      @Nullable String requester,
      @Nullable String place,
      @Nullable String activity,
      Progress state,
      long ageNanos,
      boolean overdue,
      int heldUp,
      int heldUpAtLast,
      long deadlockId) {}

  private record Group(InitWait.Role role, long id) {}

  private final Map<Group, List<WaitStep>> waits = new HashMap<>();
  final List<Stalled> stalls;

  /** Whether the JVM had exited. */
  final boolean exited;

  Hangs(Trace trace) {
    this(trace.facts(InitWait.class), trace.facts(InitStall.class), trace);
  }

  Hangs(List<InitWait> seenWaits, List<InitStall> seenStalls, Trace trace) {
    AgentInfo agent = trace.agent();
    exited = agent != null && agent.ended();
    for (InitWait event : seenWaits) {
      Group group = new Group(event.role(), event.groupId());
      waits.computeIfAbsent(group, key -> new ArrayList<>()).add(event.step());
    }
    stalls =
        Groups.of(seenStalls.stream(), event -> event.stallId())
            .map(sights -> stalled(sights, trace))
            .toList();
  }

  static List<Finding> find(Trace trace) {
    return new Hangs(trace).findings();
  }

  List<Finding> findings() {
    return Stream.of(InitDeadlocks.find(this), LoaderDeadlocks.find(this), InitStalls.find(this))
        .flatMap(List::stream)
        .toList();
  }

  List<Long> deadlockIds(InitWait.Role role) {
    return waits.keySet().stream()
        .filter(group -> group.role() == role)
        .map(Group::id)
        .sorted()
        .toList();
  }

  /** Each thread once, as it was last seen: every dump repeats them. */
  List<WaitStep> waits(InitWait.Role role, long id) {
    return Groups.of(
            waits.getOrDefault(new Group(role, id), List.of()).stream(), WaitStep::threadId)
        .map(same -> same.get(same.size() - 1))
        .toList();
  }

  /** Each step waits for the thread of the next. */
  private static void drawCycle(Finding.Builder finding, List<WaitStep> cycle) {
    for (int i = 0; i < cycle.size(); i++) {
      WaitStep step = cycle.get(i);
      WaitStep next = cycle.get((i + 1) % cycle.size());
      String owner = next.thread().equals(step.owner()) ? nameAmong(cycle, next) : step.owner();
      draw(finding, step, nameAmong(cycle, step), owner);
    }
  }

  /** The threads that wait, at first or second hand, for the owner of an initializer. */
  static void drawQueue(Finding.Builder finding, List<WaitStep> waits, String owner) {
    for (WaitStep step : waits) {
      String waiter = step.thread().equals(owner) ? numbered(step) : nameAmong(waits, step);
      draw(finding, step, waiter, step.owner());
    }
  }

  /** Two threads of one name must not be drawn as one. */
  private static String nameAmong(List<WaitStep> steps, WaitStep step) {
    long namesakes = steps.stream().filter(other -> other.thread().equals(step.thread())).count();
    return namesakes > 1 ? numbered(step) : step.thread();
  }

  private static String numbered(WaitStep step) {
    return step.thread() + " (#" + step.threadId() + ")";
  }

  /** Adds what every deadlock has: the steps of its cycle, these remarks, and who is behind it. */
  void describe(Finding.Builder finding, long id, List<WaitStep> cycle, List<String> remarks) {
    List<WaitStep> behind = waits(InitWait.Role.BEHIND_DEADLOCK, id);
    cycle.forEach(step -> finding.detail(step.sentence()));
    drawCycle(finding, cycle);
    remarks.forEach(finding::detail);
    behind.forEach(step -> finding.detail("held up too: " + step.sentence()));
    finding
        .threads(Stream.concat(cycle.stream(), behind.stream()).map(WaitStep::thread).toList())
        .evidence("cycle", cycle)
        .evidence("heldUp", behind);
  }

  /** A thread's arrow to what it waits for, and that thing's arrow to its owner. */
  private static void draw(
      Finding.Builder finding, WaitStep step, String waiterName, String ownerName) {
    String waiter = "thread " + waiterName;
    String owner = "thread " + ownerName;
    if (step.kind() == WaitKind.THREAD) {
      finding.edge(waiter, owner, "joins");
      return;
    }
    // Two locks of one type are told apart by who holds them.
    String target = step.kind().isClass() ? step.target() : step.target() + " of " + ownerName;
    finding.edge(waiter, target, "waits for");
    finding.edge(target, owner, step.kind() == WaitKind.CLAIMED_CLASS ? "claimed by" : "owned by");
  }

  private static Stalled stalled(List<InitStall> sights, Trace trace) {
    InitStall last = sights.get(sights.size() - 1);
    List<InitStall> alive =
        sights.stream().filter(sight -> sight.state() != Progress.ENDED).toList();
    InitStall seen = alive.isEmpty() ? last : alive.get(alive.size() - 1);
    TracedClass type = trace.find(last.className(), trace.loader(last.loader().id()));
    Init ended = type == null ? null : type.init();
    return new Stalled(
        last.stallId(),
        last.className(),
        last.loader().name(),
        last.owner(),
        last.ownerId(),
        last.chain(),
        last.requester(),
        seen.place(),
        seen.activity(),
        ended != null ? Progress.ENDED : last.state(),
        ended != null ? ended.totalNanos() : last.age(),
        last.overdue(),
        alive.stream().mapToInt(sight -> sight.heldUp()).max().orElse(0),
        seen.heldUp(),
        sights.stream().mapToLong(sight -> sight.deadlockId()).max().orElse(0));
  }
}
