package clagent.watch;

import clagent.AgentThread;
import clagent.Worker;
import clagent.format.event.LoaderWait;
import clagent.hotspot.Classes;
import clagent.hotspot.ThreadFields;
import clagent.hotspot.ThreadSampler;
import clagent.trace.Request;
import clagent.trace.Tracing;
import java.lang.management.LockInfo;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Finds the threads that queue for a loader's lock. The JVM takes that lock before any hook runs,
 * so this looks at the threads: often while classes are being requested, and not at all otherwise.
 */
final class LoaderQueues {
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(10);

  /** How long after the last request began the looks stay frequent. */
  private static final long ALERT = TimeUnit.SECONDS.toNanos(1);

  /** Asking the JVM about blocked threads takes at most one part in this many of the time. */
  private static final int REST_PER_LOOK = 50;

  private record Asked(long threadId, String name) {}

  private static final class BlockedThread {
    final long since;
    long lastSeen;

    /** Null until it has been seen twice, or where the lock is no loader's. */
    @Nullable ThreadInfo info;

    BlockedThread(long since) {
      this.since = since;
    }
  }

  private final Tracing tracing;
  private final boolean canAsk = ModuleLayer.boot().findModule("java.management").isPresent();
  private Map<Long, BlockedThread> queued = new HashMap<>();

  private long alertUntil = System.nanoTime();
  private long restUntil = alertUntil;
  private boolean asked;

  LoaderQueues(Tracing tracing) {
    Classes.initialize(Asked.class);
    this.tracing = tracing;
  }

  /**
   * Returns how long the next look can wait. With {@code all}, waits that go on are reported too.
   */
  long look(Worker worker, boolean all) {
    long now = System.nanoTime();
    if (tracing.requests.takeOpened()) {
      alertUntil = now + ALERT;
    }
    boolean alert = alertUntil - now > 0;
    List<Asked> open = openRequests();
    if (canAsk
        && tracing.sink.isOpen()
        && (alert || !open.isEmpty() || !queued.isEmpty())
        && (all || now - restUntil >= 0)) {
      update(open, now, all, alert || !open.isEmpty());
    }
    if (alert) {
      return PAUSE;
    }
    tracing.requests.wakeAtNext(worker);
    return Long.MAX_VALUE;
  }

  /** As plain data: a request holds its loader, which the program may drop at any moment. */
  private List<Asked> openRequests() {
    List<Asked> open = new ArrayList<>();
    for (Request request : tracing.requests.list()) {
      open.add(new Asked(ThreadFields.idOf(request.owner), request.name));
    }
    return open;
  }

  private void update(List<Asked> open, long now, boolean all, boolean loading) {
    Map<Long, BlockedThread> before = queued;
    queued = new HashMap<>();
    List<Long> again = new ArrayList<>();
    for (Thread thread : loading ? AgentThread.allThreads() : List.<Thread>of()) {
      if (ThreadFields.isBlocked(thread)) {
        long id = ThreadFields.idOf(thread);
        BlockedThread earlier = before.remove(id);
        queued.put(id, earlier != null ? earlier : new BlockedThread(now));
        if (earlier != null) {
          again.add(id);
        }
      }
    }
    if (!again.isEmpty() && !open.isEmpty()) {
      identify(again, open, now);
    }
    for (BlockedThread ended : before.values()) {
      report(ended);
    }
    if (all) {
      for (BlockedThread waiting : queued.values()) {
        report(waiting);
      }
      queued.clear();
    }
  }

  private void identify(List<Long> blocked, List<Asked> open, long now) {
    long[] ids = new long[blocked.size()];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = blocked.get(i);
    }
    for (ThreadInfo info : ThreadSampler.infosOn(ids)) {
      BlockedThread wait = info == null ? null : queued.get(info.getThreadId());
      if (info == null || wait == null || !isOnLoader(info, open)) {
        continue;
      }
      if (wait.info != null && wait.info.getBlockedCount() != info.getBlockedCount()) {
        report(wait); // It got the lock, and has queued again.
        queued.put(info.getThreadId(), new BlockedThread(now));
      } else {
        wait.info = info;
        wait.lastSeen = now;
      }
    }
    // The first time goes to loading the management classes.
    restUntil = now + (asked ? Math.min(ALERT / 10, REST_PER_LOOK * (System.nanoTime() - now)) : 0);
    asked = true;
  }

  /** A parallel-capable loader locks a plain object for each name. */
  private boolean isOnLoader(ThreadInfo info, List<Asked> open) {
    LockInfo lock = info.getLockInfo();
    if (lock == null || info.getThreadState() != Thread.State.BLOCKED) {
      return false;
    } else if (tracing.loaders.isLoaderClass(lock.getClassName())) {
      return true;
    }
    Set<String> wanted = namesAskedBy(info.getThreadId(), open);
    return lock.getClassName().equals(Object.class.getName())
        && !Collections.disjoint(wanted, namesAskedBy(info.getLockOwnerId(), open));
  }

  private static Set<String> namesAskedBy(long threadId, List<Asked> open) {
    Set<String> names = new HashSet<>();
    for (Asked request : open) {
      if (request.threadId() == threadId) {
        names.add(request.name());
      }
    }
    return names;
  }

  private void report(BlockedThread wait) {
    ThreadInfo info = wait.info;
    if (info != null) {
      tracing.sink.add(
          new LoaderWait(
              info.getThreadName(),
              info.getThreadId(),
              info.getLockInfo().getClassName(),
              info.getLockOwnerName(),
              info.getLockOwnerId(),
              wait.lastSeen - wait.since,
              System.nanoTime() - wait.lastSeen));
    }
  }
}
