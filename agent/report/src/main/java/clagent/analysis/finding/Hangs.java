package clagent.analysis.finding;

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
import org.jspecify.annotations.Nullable;

/** The unfinished initializers that the agent saw, and the threads that were waiting. */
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

  Hangs(Trace trace) {
    for (InitWait event : trace.facts(InitWait.class)) {
      Group group = new Group(event.role(), event.groupId());
      waits.computeIfAbsent(group, key -> new ArrayList<>()).add(event.step());
    }
    stalls =
        Groups.of(trace.facts(InitStall.class).stream(), event -> event.stallId())
            .map(sights -> stalled(sights, trace))
            .toList();
  }

  List<Long> deadlockIds() {
    return waits.keySet().stream()
        .filter(group -> group.role() == InitWait.Role.IN_DEADLOCK)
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
  static void drawCycle(Finding.Builder finding, List<WaitStep> cycle) {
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
