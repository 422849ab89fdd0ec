package clagent.watch;

import clagent.format.event.InitStall;
import clagent.format.event.InitWait;
import clagent.format.event.LoaderRef;
import clagent.format.event.WaitStep;
import clagent.sink.Sink;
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

  /** What its thread was doing; {@code heldUp} is -1 where waiting threads could not be seen. */
  record Sight(
      InitStall.Progress state,
      @Nullable String place,
      @Nullable String activity,
      int heldUp,
      long deadlockId) {
    static final Sight ENDED = new Sight(InitStall.Progress.ENDED, null, null, 0, 0);
  }

  final OpenInitializer initializer;
  final Actor owner;
  final int depth;
  private final Sink sink;
  private final long id;
  private final LoaderRef loader;
  private final long stallNanos;
  private final String chain;
  private final Set<Long> named = new HashSet<>();
  private @Nullable Sight reported;
  private long dueAtAge;

  Overdue(long id, OpenInitializer initializer, LoaderRef loader, long stallNanos, Sink sink) {
    this.sink = sink;
    this.id = id;
    this.initializer = initializer;
    this.loader = loader;
    this.owner = initializer.owner;
    this.stallNanos = stallNanos;
    this.dueAtAge = stallNanos;
    this.depth = initializer.nesting.size();
    this.chain = InitStall.chainOf(initializer.nesting);
  }

  /** The longer something has been held up, the longer until the next look. */
  static long pauseAt(long age, long stallNanos) {
    return Math.min(Math.max(age / 2, stallNanos), LONGEST_PAUSE);
  }

  boolean isDue() {
    return initializer.ageNanos() >= dueAtAge;
  }

  void postpone() {
    long age = initializer.ageNanos();
    if (age >= stallNanos) {
      dueAtAge = age + pauseAt(age, stallNanos);
    }
  }

  boolean isReported() {
    return reported != null;
  }

  /** Says what is new or, if asked to, everything. */
  void report(Sight sight, List<WaitStep> heldUp, boolean all) {
    Sight before = reported;
    if (all
        || before == null
        || before.heldUp() != sight.heldUp()
        || before.deadlockId() != sight.deadlockId()) {
      say(sight);
    }
    if (all) {
      named.clear();
    }
    for (WaitStep step : heldUp) {
      if (named.size() < MAX_NAMED && named.add(step.threadId())) {
        sink.add(InitWait.of(InitWait.Role.BEHIND_STALL, id, step));
      }
    }
  }

  void ended() {
    if (isReported()) {
      say(Sight.ENDED);
    }
  }

  private void say(Sight sight) {
    reported = sight;
    long age = initializer.ageNanos();
    sink.add(
        new InitStall(
            initializer.type.getName(),
            loader,
            id,
            sight.state(),
            age,
            age >= stallNanos,
            owner.name(),
            owner.id(),
            chain,
            initializer.requester,
            sight.place(),
            sight.activity(),
            sight.heldUp(),
            sight.deadlockId()));
  }
}
