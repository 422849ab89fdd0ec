package clagent.watch;

import clagent.format.event.WaitKind;
import java.lang.management.LockInfo;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Finds the thread that another waits for at a monitor, a lock, a task or a join. */
final class LockWaits {
  private final Map<Long, Actor> running;
  private final Map<String, Actor> holders = new HashMap<>();

  LockWaits(Map<Long, Actor> running, Map<Actor, ThreadDump.Entry> dumped) {
    this.running = running;
    dumped.forEach((actor, entry) -> entry.held.forEach(monitor -> holders.put(monitor, actor)));
  }

  @Nullable WaitEdge from(Actor waiter, ThreadDump.@Nullable Entry entry, Stack stack) {
    if (entry != null && holders.containsKey(entry.wantedMonitor)) {
      Actor holder = holders.get(entry.wantedMonitor);
      return edge(waiter, holder, WaitKind.MONITOR, entry.wantedMonitorType);
    }
    if (entry != null && (entry.blocked || entry.wantedMonitor != null)) {
      return toUnlistedMonitor(waiter, entry);
    }
    Object blocker = waiter.blocker();
    if (blocker != null && stack.isParkedForGood()) {
      String type = blocker.getClass().getName().replaceFirst("\\$(Nonfair|Fair)?Sync$", "");
      WaitKind kind = blocker instanceof FutureTask ? WaitKind.TASK : WaitKind.LOCK;
      return edge(waiter, Actor.ownerOf(blocker), kind, type);
    }
    Actor joined = entry != null && stack.isJoining() ? joinedBy(waiter) : null;
    return joined == null ? null : edge(waiter, joined, WaitKind.THREAD, joined.name());
  }

  /**
   * The dump leaves out a loader's lock where the JVM itself takes it, and on JDK 21 a virtual
   * thread's monitors, whose carrier is named as the owner here.
   */
  private @Nullable WaitEdge toUnlistedMonitor(Actor waiter, ThreadDump.Entry entry) {
    ThreadInfo info = infoOn(waiter);
    if (info == null
        || info.getThreadState() != Thread.State.BLOCKED
        || info.getLockInfo() == null) {
      return null;
    }
    String type =
        entry.wantedMonitor != null ? entry.wantedMonitorType : info.getLockInfo().getClassName();
    return edge(waiter, running.get(info.getLockOwnerId()), WaitKind.MONITOR, type);
  }

  /** A join waits on the monitor of the Thread, which is shown by its class and identity hash. */
  private @Nullable Actor joinedBy(Actor waiter) {
    ThreadInfo info = infoOn(waiter);
    if (info == null || info.getThreadState() != Thread.State.WAITING) {
      return null;
    }
    LockInfo lock = info.getLockInfo();
    List<Actor> alike =
        running.values().stream()
            .filter(
                actor ->
                    lock != null
                        && actor.thread().getClass().getName().equals(lock.getClassName())
                        && System.identityHashCode(actor.thread()) == lock.getIdentityHashCode())
            .toList();
    return alike.size() == 1 ? alike.get(0) : null;
  }

  /** Reached only with a dump in hand, so the module is there. It starts no MBean server. */
  private static @Nullable ThreadInfo infoOn(Actor actor) {
    return ManagementFactory.getThreadMXBean().getThreadInfo(actor.id());
  }

  private static @Nullable WaitEdge edge(
      Actor waiter, @Nullable Actor owner, WaitKind kind, String target) {
    return owner == null || owner.equals(waiter)
        ? null
        : new WaitEdge(waiter, List.of(owner), kind, target, null);
  }
}
