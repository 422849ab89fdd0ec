package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.Words;
import clagent.format.event.InitWait;
import clagent.format.event.WaitKind;
import clagent.format.event.WaitStep;
import java.util.List;
import java.util.Objects;

/** Cycles of waiting threads that pass through a loader's lock, and through no initializer. */
final class LoaderDeadlocks {
  private LoaderDeadlocks() {}

  static List<Finding> find(Hangs hangs) {
    return hangs.deadlockIds(InitWait.Role.IN_LOADER_DEADLOCK).stream()
        .map(id -> finding(id, hangs))
        .toList();
  }

  private static Finding finding(long id, Hangs hangs) {
    List<WaitStep> cycle = hangs.waits(InitWait.Role.IN_LOADER_DEADLOCK, id);
    List<String> loading =
        cycle.stream().map(WaitStep::loading).filter(Objects::nonNull).distinct().toList();
    List<WaitStep> onLocks = cycle.stream().filter(LoaderDeadlocks::isOnLock).toList();
    var finding =
        Finding.of(
            FindingKind.LOADER_DEADLOCK,
            Severity.ERROR,
            "threads "
                + Words.some(cycle.stream().map(WaitStep::thread).toList())
                + " deadlocked on a class loader's lock"
                + (loading.isEmpty() ? "" : ", loading " + Words.some(loading)));
    hangs.describe(finding, id, cycle, List.of());
    // Which classes meet differs from run to run; the locks do not.
    return finding
        .classes(loading)
        .culprits(Groups.distinct(onLocks, WaitStep::target))
        .advice(
            onLocks.size() < cycle.size()
                ? "Do not wait for another thread while loading a class: it needs the loader too."
                : "Take no other lock while loading a class, and load no class while holding a lock"
                    + " that the loader takes. A loader that calls registerAsParallelCapable, and"
                    + " locks only getClassLoadingLock(name), is not locked as a whole by the JVM.");
  }

  private static boolean isOnLock(WaitStep step) {
    return step.kind() == WaitKind.MONITOR || step.kind() == WaitKind.LOCK;
  }
}
