package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.Words;
import clagent.analysis.finding.Hangs.Stalled;
import clagent.format.event.InitStall.Progress;
import clagent.format.event.InitWait;
import clagent.format.event.WaitStep;
import java.util.Comparator;
import java.util.List;

/**
 * Initializers that held up other threads or never ended, where no deadlock is proven. One that
 * ended and held up nobody is only slow.
 */
final class InitStalls {
  private InitStalls() {}

  static List<Finding> find(Hangs hangs) {
    var stalls =
        hangs.stalls.stream()
            .filter(stall -> stall.deadlockId() == 0 && matters(stall))
            .sorted(Groups.largestFirst(Stalled::ageNanos));
    // Nested initializers that never ended are one hang.
    return Groups.of(
            stalls, stall -> stall.state() == Progress.ENDED ? stall.className() : stall.ownerId())
        .map(alike -> finding(alike, hangs, hangs.exited))
        .toList();
  }

  static String origin(Stalled stall) {
    return "thread "
        + stall.owner()
        + " has entered "
        + stall.chain()
        + "; "
        + stall.className()
        + " was asked for by "
        + Words.caller(stall.requester());
  }

  private static boolean matters(Stalled stall) {
    return switch (stall.state()) {
      case ENDED -> stall.heldUp() > 0;
      case EXITING -> true;
      case RUNNING -> stall.overdue() || stall.heldUp() > 0;
    };
  }

  private static Finding finding(List<Stalled> alike, Hangs hangs, boolean exited) {
    Stalled stall =
        alike.get(0).state() == Progress.ENDED
            ? alike.get(0)
            : alike.stream().max(Comparator.comparing(one -> one.chain().length())).orElseThrow();
    List<WaitStep> waits =
        alike.stream()
            .flatMap(one -> hangs.waits(InitWait.Role.BEHIND_STALL, one.id()).stream())
            .toList();
    long heldUp = Math.max(waits.size(), Groups.sum(alike, one -> Math.max(0, one.heldUp())));
    boolean stillHeld = alike.stream().anyMatch(one -> one.heldUpAtLast() > 0);
    var finding =
        Finding.of(
            FindingKind.INIT_STALL,
            severity(stall, stillHeld, exited),
            summary(stall, exited)
                + (heldUp == 0 ? "" : ", and held up " + Words.count(heldUp, "thread")));
    finding.detail(
        "when last seen, thread "
            + stall.owner()
            + (stall.place() == null ? " was in JDK code" : " was at " + stall.place())
            + (stall.activity() == null ? "" : ": it " + stall.activity()));
    waits.forEach(step -> finding.detail(step.sentence()));
    Hangs.drawQueue(finding, waits, stall.owner());
    if (stall.heldUp() < 0 && stall.overdue()) {
      finding.detail(
          "the agent could not tell who waits for it: the module jdk.management is absent, or"
              + " several loaders are initializing a class of one name");
    }
    return finding
        .detail(origin(stall))
        .classes(Groups.distinct(alike, Stalled::className))
        .loaders(alike.stream().map(Stalled::loader).filter(name -> !name.isEmpty()).toList())
        .threads(Groups.distinct(alike, Stalled::owner))
        .threads(Groups.distinct(waits, WaitStep::thread))
        .evidence("state", stall.state())
        .evidence("ageNanos", stall.ageNanos())
        .evidence("heldUpCount", heldUp)
        .evidence("heldUp", waits)
        .evidence("initializers", alike)
        .advice(
            stall.state() == Progress.EXITING
                ? "Exit from outside the initializer: a shutdown hook that needs the class would hang."
                : "Move the waiting or long-running work out of the initializer, above all any that"
                    + " waits for other threads: none of them can use the class until it ends.");
  }

  private static Severity severity(Stalled stall, boolean stillHeld, boolean exited) {
    if (stall.state() == Progress.EXITING
        ? !stillHeld
        : stall.state() == Progress.RUNNING && !stall.overdue()) {
      return Severity.INFO;
    }
    return stall.state() == Progress.RUNNING && stillHeld && exited
        ? Severity.ERROR
        : Severity.WARNING;
  }

  private static String summary(Stalled stall, boolean exited) {
    String age = Words.time(stall.ageNanos());
    return stall.className()
        + ".<clinit> on thread "
        + stall.owner()
        + switch (stall.state()) {
          case ENDED -> " ended after " + age;
          case EXITING -> " called System.exit, so it never ended";
          case RUNNING ->
              exited
                  ? " never ended: it had run for " + age + " at exit"
                  : stall.ageNanos() == 0 ? " had not ended" : " had not ended after " + age;
        };
  }
}
