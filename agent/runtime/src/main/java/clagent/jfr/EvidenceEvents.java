package clagent.jfr;

import clagent.evidence.Cycle;
import clagent.evidence.Evidence;
import clagent.evidence.Outbox;
import clagent.evidence.PathEntry;
import clagent.evidence.Shadow;
import clagent.evidence.Stall;
import clagent.evidence.Wait;

/** Writes the outbox as events. Each type is registered when its first event is made. */
final class EvidenceEvents {
  private EvidenceEvents() {}

  /** What tells of a hang is admitted as a failure is, from the budget's reserve. */
  static void write(Budget budget) {
    for (Evidence next = Outbox.next(); next != null; next = Outbox.next()) {
      if (next instanceof Stall stall && budget.admit(stall.className(), stall.chain(), false)) {
        write(stall);
      } else if (next instanceof Wait wait
          && budget.admit(wait.step().target(), wait.step().sentence(), false)) {
        write(wait);
      } else if (next instanceof Cycle cycle && budget.admit(cycle.last(), null, false)) {
        write(cycle);
      } else if (next instanceof Shadow shadow && budget.admit(shadow.className(), null, false)) {
        write(shadow);
      } else if (next instanceof PathEntry entry && budget.admit(entry.source(), null, false)) {
        write(entry);
      }
    }
  }

  private static void write(Stall stall) {
    InitStallEvent event = new InitStallEvent();
    event.className = stall.className();
    event.loader = stall.loader().name;
    event.loaderId = stall.loader().id;
    event.stallId = stall.id();
    event.state = stall.sight().state().name();
    event.age = stall.ageNanos();
    event.overdue = stall.overdue();
    event.owner = stall.owner();
    event.ownerId = stall.ownerId();
    event.chain = stall.chain();
    event.requester = stall.requester();
    event.place = stall.sight().place();
    event.activity = stall.sight().activity();
    event.heldUp = stall.sight().heldUp();
    event.deadlockId = stall.sight().deadlockId();
    event.commit();
  }

  private static void write(Wait wait) {
    InitWaitEvent event = new InitWaitEvent();
    event.role = wait.role().name();
    event.groupId = wait.groupId();
    event.waiter = wait.step().thread();
    event.waiterId = wait.step().threadId();
    event.place = wait.step().place();
    event.kind = wait.step().kind().name();
    event.target = wait.step().target();
    event.loader = wait.step().loader();
    event.loaderId = wait.step().loaderId();
    event.owner = wait.step().owner();
    event.commit();
  }

  private static void write(Cycle cycle) {
    InitCycleEvent event = new InitCycleEvent();
    event.className = cycle.chain().get(0);
    event.loader = cycle.loader().name;
    event.loaderId = cycle.loader().id;
    event.dependent = cycle.last();
    event.chain = String.join(" > ", cycle.chain());
    event.shape = cycle.shape().name();
    event.access = cycle.access().name();
    event.unassigned = String.join(", ", cycle.unassigned());
    event.requester = cycle.requester();
    event.initThread = cycle.thread();
    event.commit();
  }

  private static void write(Shadow shadow) {
    ShadowedClassEvent event = new ShadowedClassEvent();
    event.className = shadow.className();
    event.loader = shadow.loader().name;
    event.loaderId = shadow.loader().id;
    event.source = shadow.source();
    event.shadowedSource = shadow.shadowedSource();
    event.commit();
  }

  private static void write(PathEntry entry) {
    PathEntryEvent event = new PathEntryEvent();
    event.loader = entry.loader().name;
    event.loaderId = entry.loader().id;
    event.source = entry.source();
    event.position = entry.position();
    event.classCount = entry.classCount();
    event.commit();
  }
}
