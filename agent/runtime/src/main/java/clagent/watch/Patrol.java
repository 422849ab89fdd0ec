package clagent.watch;

import clagent.AgentThread;
import clagent.format.waits.LoaderLocks;
import clagent.hotspot.ThreadFields;
import clagent.trace.Initialization;
import clagent.trace.Tracing;
import java.lang.management.LockInfo;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds what no hook sees: untraced initializers that do not end, and threads that stay queued for
 * a loader's lock. It reads a stack only where a class has been initialized since the last round,
 * or where a thread has not moved, so an idle JVM is never stopped.
 */
final class Patrol {
  /** The stacks that are read at one safepoint. */
  private static final int BATCH = 16;

  /** A round reads stacks for about one part in this many of the time. */
  private static final int REST_PER_READ = 200;

  /** One wait of a thread for a lock, known by how many waits the thread has had. */
  private static final class Queued {
    final long count;
    boolean examined;
    boolean onLoader;

    Queued(long count) {
      this.count = count;
    }
  }

  private final Tracing tracing;
  private final long pauseNanos;
  private final Map<Class<?>, OpenInitializer> sighted = new HashMap<>();

  // The threads yet to be read: by id, as a thread holds its context loader. One that waits for a
  // class counts as active, and so is not kept waiting behind a pool of thousands.
  private final Set<Long> active = new LinkedHashSet<>();
  private final Set<Long> resting = new LinkedHashSet<>();

  private Map<Long, Queued> queued = Map.of();
  private long sweptAt = -1;
  private long loaderWaits;

  Patrol(Tracing tracing, long pauseNanos) {
    this.tracing = tracing;
    this.pauseNanos = pauseNanos;
  }

  /** The activity is any number that moves when an initializer begins. */
  void round(long activity) {
    Map<Long, Thread> threads = new HashMap<>();
    for (Thread thread : AgentThread.allThreads()) {
      if (!(thread instanceof AgentThread)) {
        threads.put(ThreadFields.idOf(thread), thread);
      }
    }
    findQueued(threads);
    follow();
    tracing.census.noteUntracedInitializer(oldestAge());
    if (activity != sweptAt) {
      sweptAt = activity;
      for (Map.Entry<Long, Thread> thread : threads.entrySet()) {
        (ThreadFields.isWaiting(thread.getValue()) ? resting : active).add(thread.getKey());
      }
    }
    long until = System.nanoTime() + pauseNanos / REST_PER_READ;
    do {
      List<Actor> batch = new ArrayList<>();
      take(active, threads, batch);
      take(resting, threads, batch);
      for (Map.Entry<Actor, Stack> read : Threads.stacks(batch).entrySet()) {
        sight(read.getKey(), read.getValue());
      }
    } while (!(active.isEmpty() && resting.isEmpty()) && System.nanoTime() - until < 0);
  }

  private static void take(Set<Long> unread, Map<Long, Thread> threads, List<Actor> batch) {
    Iterator<Long> ids = unread.iterator();
    for (int i = 0; i < BATCH && ids.hasNext(); i++) {
      Thread thread = threads.get(ids.next());
      ids.remove();
      if (thread != null) {
        batch.add(Threads.runningOn(thread));
      }
    }
  }

  Collection<OpenInitializer> initializers() {
    return sighted.values();
  }

  /** Whether a wait for a loader has lasted, or an initializer for so long. */
  boolean suspects(long nanos) {
    for (OpenInitializer one : sighted.values()) {
      if (!one.isOver() && one.ageNanos() >= nanos) {
        return true;
      }
    }
    return seesLoaderWait();
  }

  boolean seesLoaderWait() {
    return loaderWaits > 0 && queued.values().stream().anyMatch(wait -> wait.onLoader);
  }

  /** How many lasting waits for a loader's lock have been seen to begin. */
  long loaderWaits() {
    return loaderWaits;
  }

  private long oldestAge() {
    long oldest = 0;
    for (OpenInitializer one : sighted.values()) {
      oldest = Math.max(oldest, one.isOver() ? 0 : one.ageNanos());
    }
    return oldest;
  }

  private void follow() {
    if (!sighted.isEmpty()) {
      sighted.values().removeIf(OpenInitializer::isOver);
      Map<Actor, Stack> stacks =
          Threads.stacks(sighted.values().stream().map(one -> one.owner).distinct().toList());
      for (OpenInitializer one : sighted.values()) {
        if (!stacks.getOrDefault(one.owner, Stack.NONE).initializers().contains(one.type)) {
          one.leave();
        }
      }
    }
  }

  private void sight(Actor actor, Stack stack) {
    List<Class<?>> running = stack.initializers();
    if (!running.isEmpty()) {
      for (Initialization traced : tracing.initializers.list()) {
        running.remove(traced.type);
      }
    }
    for (Class<?> type : running) {
      sighted.computeIfAbsent(type, key -> new OpenInitializer(type, actor, stack));
    }
  }

  /** The JVM's count of a thread's waits tells one long wait from many short ones. */
  private void findQueued(Map<Long, Thread> threads) {
    Map<Long, Queued> earlier = queued;
    queued = new HashMap<>();
    List<Actor> unmoved = new ArrayList<>();
    Set<Actor> onLoaderItself = new HashSet<>();
    for (Thread thread : threads.values()) {
      Actor actor = new Actor(thread);
      boolean waits = ThreadFields.isBlocked(thread) || Actor.ownerOf(actor.blocker()) != null;
      ThreadInfo info = waits ? LockWaits.infoOn(actor) : null;
      LockInfo lock = info == null ? null : info.getLockInfo();
      if (info == null || lock == null) {
        continue;
      }
      long count = info.getBlockedCount() + info.getWaitedCount();
      Queued known = earlier.get(actor.id());
      if (known == null || known.count != count) {
        known = new Queued(count);
      } else if (!known.examined && unmoved.size() < BATCH) {
        known.examined = true;
        unmoved.add(actor);
        if (tracing.loaders.isLoaderClass(lock.getClassName())) {
          onLoaderItself.add(actor);
        }
      }
      queued.put(actor.id(), known);
    }
    for (Map.Entry<Actor, Stack> read : Threads.stacks(unmoved).entrySet()) {
      if (onLoaderItself.contains(read.getKey())
          || LoaderLocks.isAskedForIn(read.getValue().frames())) {
        Objects.requireNonNull(queued.get(read.getKey().id())).onLoader = true;
        loaderWaits++;
      }
    }
  }
}
