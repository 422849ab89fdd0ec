package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.Words;
import clagent.format.event.InitStall.Progress;
import clagent.format.event.InitWait;
import clagent.format.event.WaitKind;
import clagent.format.event.WaitStep;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Cycles of waiting threads that pass through a class's initialization. */
final class InitDeadlocks {
  private static final Pattern JDK_CLASS = Pattern.compile("(java|jdk|sun)\\.");

  private InitDeadlocks() {}

  static List<Finding> find(Hangs hangs) {
    return hangs.deadlockIds(InitWait.Role.IN_DEADLOCK).stream()
        .map(id -> finding(id, hangs))
        .toList();
  }

  private static Finding finding(long id, Hangs hangs) {
    List<WaitStep> cycle = hangs.waits(InitWait.Role.IN_DEADLOCK, id);
    List<WaitStep> onClasses = cycle.stream().filter(step -> step.kind().isClass()).toList();
    List<Hangs.Stalled> inside =
        hangs.stalls.stream()
            .filter(stall -> stall.deadlockId() == id)
            .filter(stall -> cycle.stream().anyMatch(step -> step.threadId() == stall.ownerId()))
            .toList();
    boolean broken = inside.stream().anyMatch(stall -> stall.state() == Progress.ENDED);
    List<String> classes = Groups.distinct(onClasses, WaitStep::target);
    var finding =
        Finding.of(
            FindingKind.INIT_DEADLOCK,
            broken ? Severity.WARNING : Severity.ERROR,
            "threads "
                + Words.some(cycle.stream().map(WaitStep::thread).toList())
                + " deadlocked initializing "
                + Words.some(classes)
                + (broken ? ", until a wait was interrupted or cancelled" : ""));
    hangs.describe(finding, id, cycle, inside.stream().map(InitStalls::origin).toList());
    return finding
        .classes(classes)
        .culprits(classes)
        .classes(Groups.distinct(inside, Hangs.Stalled::className))
        .loaders(onClasses.stream().map(WaitStep::loader).filter(Objects::nonNull).toList())
        .evidence("ended", broken)
        .advice(advice(cycle));
  }

  private static String advice(List<WaitStep> cycle) {
    if (cycle.stream()
        .allMatch(step -> step.kind().isClass() && JDK_CLASS.matcher(step.target()).lookingAt())) {
      return "These classes are the JDK's: update it, or initialize them on one thread before the"
          + " others start.";
    } else if (!cycle.stream().allMatch(step -> step.kind().isClass())) {
      return "Do not take a lock or wait for another thread in a static initializer; move that work"
          + " into a method that runs after it.";
    }
    return cycle.stream().anyMatch(step -> step.kind() == WaitKind.CLAIMED_CLASS)
        ? "Move the supertype's use of its subtype out of its initializer, into a separate class."
        : "Move what these initializers need of each other into a third class, or initialize them on"
            + " one thread before the others start.";
  }
}
