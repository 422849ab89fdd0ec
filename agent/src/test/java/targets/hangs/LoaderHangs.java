package targets.hangs;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Deadlocks through loaders' locks, beside waits that only look like one. */
public final class LoaderHangs {
  private static final Object INDEX = new Object();
  private static final Lock JOURNAL = new ReentrantLock();

  private LoaderHangs() {}

  public static void main(String[] args) {
    // The JVM takes this loader's lock itself, for one thread that runs no code of the loader's.
    ClassLoader indexed = new Serial(() -> holding(INDEX, () -> {}));
    Stage.place("indexer", () -> holding(INDEX, () -> afterGate(() -> ask(indexed, "a.Indexed"))));
    Stage.place("searcher", () -> ask(indexed, "a.Searched"));

    ClassLoader journaled = new Parallel(JOURNAL::lock);
    Stage.place(
        "journalist",
        () -> {
          JOURNAL.lock();
          afterGate(() -> ask(journaled, "b.Entry"));
        });
    Stage.place("reader", () -> ask(journaled, "b.Entry"));

    ClassLoader slow = new Serial(Stage::forEver);
    Stage.place("slow-holder", () -> ask(slow, "c.Remote"));
    Stage.start("patient", () -> ask(slow, "c.Other"));

    Object left = new Object();
    Object right = new Object();
    Stage.place("left", () -> holding(left, () -> afterGate(() -> holding(right, () -> {}))));
    Stage.place("right", () -> holding(right, () -> afterGate(() -> holding(left, () -> {}))));

    Stage.openOnCue();
    Stage.cue();
  }

  private static void afterGate(Runnable then) {
    Stage.gate();
    then.run();
  }

  private static void holding(Object monitor, Runnable then) {
    synchronized (monitor) {
      then.run();
    }
  }

  private static void ask(ClassLoader loader, String name) {
    try {
      Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  static class Serial extends ClassLoader {
    private final Runnable search;

    Serial(Runnable search) {
      this.search = search;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      afterGate(search);
      throw new ClassNotFoundException(name);
    }
  }

  static class Parallel extends ClassLoader {
    static {
      registerAsParallelCapable();
    }

    private final Runnable search;

    Parallel(Runnable search) {
      this.search = search;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      afterGate(search);
      throw new ClassNotFoundException(name);
    }
  }
}
