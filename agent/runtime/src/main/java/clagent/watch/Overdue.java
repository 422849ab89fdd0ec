package clagent.watch;

import clagent.evidence.Outbox;
import clagent.evidence.Stall;
import clagent.evidence.Wait;
import clagent.trace.Initialization;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An initializer under watch, and what has been said of it. It is dropped when it ends. */
final class Overdue {
  /** The most waiting threads that are named for one stall or deadlock; all are counted. */
  static final int MAX_NAMED = 100;

  /** Some servers run inside an initializer for good. */
  private static final long LONGEST_PAUSE = TimeUnit.MINUTES.toNanos(1);

  private static final int MAX_CHAIN = 16;

  final Initialization initialization;
  final Actor owner;
  final int depth;
  private final long id;
  private final long stallNanos;
  private final String chain;
  private final Set<Long> named = new HashSet<>();
  private Stall.@Nullable Sight reported;
  private long dueAtAge;

  Overdue(long id, Initialization initialization, long stallNanos) {
    this.id = id;
    this.initialization = initialization;
    this.owner = new Actor(initialization.owner);
    this.stallNanos = stallNanos;
    this.dueAtAge = stallNanos;
    Deque<String> names = new ArrayDeque<>();
    int open = 0;
    for (Initialization up = initialization; up != null; up = up.enclosingInit) {
      if (++open <= MAX_CHAIN) {
        names.addFirst(up.type.getName());
      }
    }
    this.depth = open;
    this.chain = (open > MAX_CHAIN ? "... > " : "") + String.join(" > ", names);
  }

  boolean isDue() {
    return initialization.ageNanos() >= dueAtAge;
  }

  /** The longer it has run, the longer until the next look. */
  void postpone() {
    long age = initialization.ageNanos();
    if (age >= stallNanos) {
      dueAtAge = age + Math.min(Math.max(age / 2, stallNanos), LONGEST_PAUSE);
    }
  }

  boolean isReported() {
    return reported != null;
  }

  /** Says what is new or, if asked to, everything. */
  void report(Stall.Sight sight, List<Wait.Step> heldUp, boolean all) {
    Stall.Sight before = reported;
    if (all
        || before == null
        || before.heldUp() != sight.heldUp()
        || before.deadlockId() != sight.deadlockId()) {
      say(sight);
    }
    if (all) {
      named.clear();
    }
    for (Wait.Step step : heldUp) {
      if (named.size() < MAX_NAMED && named.add(step.threadId())) {
        Outbox.add(new Wait(Wait.Role.BEHIND_STALL, id, step));
      }
    }
  }

  void ended() {
    if (isReported()) {
      say(Stall.Sight.ENDED);
    }
  }

  private void say(Stall.Sight sight) {
    reported = sight;
    long age = initialization.ageNanos();
    Outbox.add(
        new Stall(
            id,
            initialization.type.getName(),
            initialization.loader,
            chain,
            initialization.reason.requester(),
            owner.name(),
            owner.id(),
            age,
            age >= stallNanos,
            sight));
  }
}
