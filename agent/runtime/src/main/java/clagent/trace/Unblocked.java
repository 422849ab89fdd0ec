package clagent.trace;

import clagent.AgentThread;
import clagent.Worker;
import clagent.hotspot.Classes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Works through classes where the JVM may ask their loaders for others. A loader may be deadlocked:
 * the thread that meets it is left behind, and the loader's uninitialized classes are left out.
 */
final class Unblocked {
  private static final long POLL = TimeUnit.MILLISECONDS.toNanos(10);
  private static final long WAITING_PATIENCE = TimeUnit.SECONDS.toNanos(2);

  /** A thread that waits for a class counts as runnable, as does one that is short of CPU. */
  private static final long RUNNABLE_PATIENCE = TimeUnit.SECONDS.toNanos(10);

  private final Set<@Nullable ClassLoader> stuck =
      Collections.newSetFromMap(new IdentityHashMap<>());

  /** Each batch is of one loader. */
  void run(List<Class<?>> classes, int most, Consumer<List<Class<?>>> step) {
    Deque<List<Class<?>>> batches = batches(classes, most);
    while (true) {
      batches.removeIf(this::mayBlock);
      if (batches.isEmpty()) {
        return;
      }
      Runner runner = new Runner(batches, step);
      runner.start();
      await(runner);
    }
  }

  private boolean mayBlock(List<Class<?>> batch) {
    return stuck.contains(Classes.loaderOf(batch.get(0))) && !Classes.isInitialized(batch.get(0));
  }

  private static Deque<List<Class<?>>> batches(List<Class<?>> classes, int most) {
    Deque<List<Class<?>>> batches = new ArrayDeque<>();
    for (Class<?> type : classes) {
      List<Class<?>> last = batches.peekLast();
      if (last == null
          || last.size() == most
          || Classes.loaderOf(last.get(0)) != Classes.loaderOf(type)) {
        last = new ArrayList<>();
        batches.add(last);
      }
      last.add(type);
    }
    return batches;
  }

  private void await(Runner runner) {
    while (runner.isAlive()) {
      LockSupport.parkNanos(POLL);
      boolean runs = runner.getState() == Thread.State.RUNNABLE;
      List<Class<?>> held = runner.abandonAfter(runs ? RUNNABLE_PATIENCE : WAITING_PATIENCE);
      if (held != null) {
        stuck.add(Classes.loaderOf(held.get(0)));
        return;
      }
    }
  }

  private static final class Runner extends AgentThread {
    private final Consumer<List<Class<?>>> step;
    private Deque<List<Class<?>>> batches;
    private @Nullable List<Class<?>> current;
    private long since;

    Runner(Deque<List<Class<?>>> batches, Consumer<List<Class<?>>> step) {
      super("cl-agent attach");
      this.batches = batches;
      this.step = step;
    }

    @Override
    protected void work() {
      for (List<Class<?>> next = next(); next != null; next = next()) {
        List<Class<?>> batch = next;
        Worker.runGuarded(() -> step.accept(batch));
      }
    }

    /** The batch that has taken so long, if one has; it is then given no other. */
    synchronized @Nullable List<Class<?>> abandonAfter(long nanos) {
      if (current == null || System.nanoTime() - since < nanos) {
        return null;
      }
      batches = new ArrayDeque<>();
      return current;
    }

    private synchronized @Nullable List<Class<?>> next() {
      current = batches.poll();
      since = System.nanoTime();
      return current;
    }
  }
}
