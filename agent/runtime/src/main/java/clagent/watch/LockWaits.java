package clagent.watch;

import clagent.classes.Loaders;
import clagent.format.event.WaitKind;
import clagent.format.waits.DumpedThread;
import clagent.format.waits.LoaderLocks;
import clagent.format.waits.WaitEdge;
import clagent.hotspot.ThreadSampler;
import java.lang.management.LockInfo;
import java.lang.management.ThreadInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Finds the thread that another waits for at a monitor, a lock, a task or a join. */
final class LockWaits {
  private final Loaders loaders;
  private final Map<Long, Actor> running;
  private final Map<String, Actor> holders = new HashMap<>();

  LockWaits(Map<Long, Actor> running, Map<Actor, DumpedThread> dumped, Loaders loaders) {
    this.loaders = loaders;
    this.running = running;
    dumped.forEach(
        (actor, entry) -> entry.held.keySet().forEach(monitor -> holders.put(monitor, actor)));
  }

  @Nullable WaitEdge<Actor, Class<?>> from(
      Actor waiter, @Nullable DumpedThread entry, Stack stack) {
    if (entry != null && holders.containsKey(entry.wantedMonitor)) {
      Actor holder = holders.get(entry.wantedMonitor);
      return edge(waiter, holder, WaitKind.MONITOR, entry.wantedType, stack);
    }
    if (entry != null && (entry.isBlocked() || entry.wantedMonitor != null)) {
      return toUnlistedMonitor(waiter, entry, stack);
    }
    Object blocker = waiter.blocker();
    if (blocker != null && stack.isParkedForGood()) {
      String type = LoaderLocks.nameOf(blocker.getClass().getName());
      WaitKind kind = blocker instanceof FutureTask ? WaitKind.TASK : WaitKind.LOCK;
      return edge(waiter, Actor.ownerOf(blocker), kind, type, stack);
    }
    Actor joined = entry != null && stack.isJoining() ? joinedBy(waiter) : null;
    return joined == null ? null : edge(waiter, joined, WaitKind.THREAD, joined.name(), stack);
  }

  /**
   * The dump leaves out a loader's lock where the JVM itself takes it, and on JDK 21 a virtual
   * thread's monitors, whose carrier is named as the owner here.
   */
  private @Nullable WaitEdge<Actor, Class<?>> toUnlistedMonitor(
      Actor waiter, DumpedThread entry, Stack stack) {
    ThreadInfo info = infoOn(waiter);
    if (info == null
        || info.getThreadState() != Thread.State.BLOCKED
        || info.getLockInfo() == null) {
      return null;
    }
    String type =
        entry.wantedMonitor != null ? entry.wantedType : info.getLockInfo().getClassName();
    return edge(waiter, running.get(info.getLockOwnerId()), WaitKind.MONITOR, type, stack);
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

  static @Nullable ThreadInfo infoOn(Actor actor) {
    return ThreadSampler.infosOn(actor.id())[0];
  }

  private @Nullable WaitEdge<Actor, Class<?>> edge(
      Actor waiter, @Nullable Actor owner, WaitKind kind, String target, Stack stack) {
    boolean onLoader =
        (kind == WaitKind.MONITOR || kind == WaitKind.LOCK)
            && (loaders.isLoaderClass(target) || LoaderLocks.isAskedForIn(stack.frames()));
    return owner == null || owner.equals(waiter)
        ? null
        : new WaitEdge<>(waiter, List.of(owner), kind, target, null, onLoader);
  }
}
