package benchmarks.programs;

import java.util.Collections;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The floods of the soak. Each comes in whole batches, of which the counts are known. */
public enum Flood {
  CLASSES(100_000, 10, 0, 1),
  ONE_MISS(100_000, 0, 100, 0),
  DISTINCT_MISSES(10_000, 0, 100, 0),
  THREADS(100, 64 * 20, 64 * 20, 1),
  VIRTUAL_THREADS(100, 1000, 0, 1000),
  NESTED(100, 200, 0, 1);

  /** At full scale. */
  public final int batches;

  /** Per batch, as are the misses and the loaders. */
  public final int classes;

  public final int misses;
  public final int loaders;

  /** Neither parallel capable nor with a parent: the JDK would keep a lock for each name. */
  static final class Empty extends ClassLoader {
    static final Empty LOADER = new Empty();

    private Empty() {
      super("empty", null);
    }

    void miss(long number) {
      try {
        throw new IllegalStateException("found " + loadClass("no.such.Class" + number));
      } catch (ClassNotFoundException expected) {
        // The miss is the point.
      }
    }
  }

  Flood(int batches, int classes, int misses, int loaders) {
    this.batches = batches;
    this.classes = classes;
    this.misses = misses;
    this.loaders = loaders;
  }

  void batch(long number) throws Exception {
    switch (this) {
      case CLASSES -> {
        Generator loader = new Generator();
        for (int i = 0; i < classes; i++) {
          loader.initializeNext();
        }
      }
      case ONE_MISS, DISTINCT_MISSES -> {
        for (int i = 0; i < misses; i++) {
          Empty.LOADER.miss(this == ONE_MISS ? 0 : number * misses + i);
        }
      }
      case THREADS -> together(64);
      case VIRTUAL_THREADS ->
          inParallel(
              (ExecutorService)
                  Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null),
              classes,
              () -> {
                Generator loader = new Generator();
                Thread.sleep(1); // Leaves its carrier, so that many are alive at once.
                loader.initializeNext();
                return loader;
              });
      case NESTED -> new Generator(classes - 1).initializeNext();
    }
  }

  private void together(int threads) throws Exception {
    Generator shared = new Generator();
    CyclicBarrier start = new CyclicBarrier(threads);
    inParallel(
        Executors.newFixedThreadPool(threads),
        threads,
        () -> {
          start.await();
          for (int i = 0; i < classes / threads; i++) {
            shared.initializeNext();
            Empty.LOADER.miss(0);
          }
          return shared;
        });
  }

  private static void inParallel(ExecutorService threads, int times, Callable<Generator> task)
      throws Exception {
    try {
      for (Future<Generator> done : threads.invokeAll(Collections.nCopies(times, task))) {
        done.get();
      }
    } finally {
      threads.shutdown();
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
