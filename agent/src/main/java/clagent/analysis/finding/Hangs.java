package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.Init;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.evidence.Stall.State;
import clagent.evidence.Wait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jdk.jfr.consumer.RecordedEvent;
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
      State state,
      long ageNanos,
      boolean overdue,
      int heldUp,
      int heldUpAtLast,
      long deadlockId) {}

  private record Group(Wait.Role role, long id) {}

  private final Map<Group, List<Wait.Step>> waits = new HashMap<>();
  final List<Stalled> stalls;

  Hangs(Trace trace) {
    for (RecordedEvent event : trace.events("clagent.InitWait")) {
      Group group = new Group(Wait.Role.valueOf(event.getString("role")), event.getLong("groupId"));
      waits.computeIfAbsent(group, key -> new ArrayList<>()).add(step(event));
    }
    stalls =
        Groups.of(trace.events("clagent.InitStall").stream(), event -> event.getLong("stallId"))
            .map(sights -> stalled(sights, trace))
            .toList();
  }

  List<Long> deadlockIds() {
    return waits.keySet().stream()
        .filter(group -> group.role() == Wait.Role.IN_DEADLOCK)
        .map(Group::id)
        .sorted()
        .toList();
  }

  /** Each thread once, as it was last seen: every dump repeats them. */
  List<Wait.Step> waits(Wait.Role role, long id) {
    return Groups.of(
            waits.getOrDefault(new Group(role, id), List.of()).stream(), Wait.Step::threadId)
        .map(same -> same.get(same.size() - 1))
        .toList();
  }

  /** A thread's arrow to what it waits for, and that thing's arrow to its owner. */
  static void draw(Finding.Builder finding, Wait.Step step) {
    String waiter = "thread " + step.thread();
    String owner = "thread " + step.owner();
    if (step.kind() == Wait.Kind.THREAD) {
      finding.edge(waiter, owner, "joins");
      return;
    }
    // Two locks of one type are told apart by who holds them.
    String target = step.kind().isClass() ? step.target() : step.target() + " of " + step.owner();
    finding.edge(waiter, target, "waits for");
    finding.edge(target, owner, step.kind() == Wait.Kind.CLAIMED_CLASS ? "claimed by" : "owned by");
  }

  private static Wait.Step step(RecordedEvent event) {
    return new Wait.Step(
        event.getString("waiter"),
        event.getLong("waiterId"),
        event.getString("place"),
        Wait.Kind.valueOf(event.getString("kind")),
        event.getString("target"),
        event.getString("loader"),
        event.getLong("loaderId"),
        event.getString("owner"));
  }

  private static Stalled stalled(List<RecordedEvent> sights, Trace trace) {
    RecordedEvent last = sights.get(sights.size() - 1);
    List<RecordedEvent> alive =
        sights.stream().filter(sight -> state(sight) != State.ENDED).toList();
    RecordedEvent seen = alive.isEmpty() ? last : alive.get(alive.size() - 1);
    TracedClass type =
        trace.find(last.getString("className"), trace.loader(last.getLong("loaderId")));
    Init ended = type == null ? null : type.init();
    return new Stalled(
        last.getLong("stallId"),
        last.getString("className"),
        last.getString("loader"),
        last.getString("owner"),
        last.getLong("ownerId"),
        Objects.requireNonNullElse(last.getString("chain"), ""),
        last.getString("requester"),
        seen.getString("place"),
        seen.getString("activity"),
        ended != null ? State.ENDED : state(last),
        ended != null ? ended.totalNanos() : last.getDuration("age").toNanos(),
        last.getBoolean("overdue"),
        alive.stream().mapToInt(sight -> sight.getInt("heldUp")).max().orElse(0),
        seen.getInt("heldUp"),
        sights.stream().mapToLong(sight -> sight.getLong("deadlockId")).max().orElse(0));
  }

  private static State state(RecordedEvent sight) {
    return State.valueOf(sight.getString("state"));
  }
}
