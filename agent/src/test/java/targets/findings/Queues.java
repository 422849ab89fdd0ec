package targets.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.function.IntFunction;

/** Threads that load through slow loaders at once, and that queue on a lock of their own. */
public final class Queues {
  private static final int THREADS = 3;
  private static final long SLOW_MILLIS = 300;

  private Queues() {}

  public static void main(String[] args) throws Exception {
    ClassLoader serial = new Serial();
    together("serial", i -> () -> Class.forName("slow.Rule" + i, false, serial));
    ClassLoader parallel = new Parallel("parallel");
    together("parallel", i -> () -> Class.forName("slow.Rule" + i, false, parallel));
    ClassLoader oneName = new Parallel("one-name");
    together("same", i -> () -> oneName.loadClass("slow.Rule"));
    Object lock = new Object();
    together("unrelated", i -> () -> hold(lock));
  }

  private static void hold(Object lock) {
    synchronized (lock) {
      pause();
    }
  }

  private static void together(String name, IntFunction<Attempt> work) throws Exception {
    CyclicBarrier start = new CyclicBarrier(THREADS);
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      Attempt attempt = work.apply(i);
      threads.add(
          Attempt.on(
              name + "-" + i,
              () -> {
                start.await();
                attempt.run();
              }));
    }
    for (Thread thread : threads) {
      thread.join();
    }
  }

  private static void pause() {
    try {
      Thread.sleep(SLOW_MILLIS);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  static class Parallel extends ClassLoader {
    static {
      registerAsParallelCapable();
    }

    Parallel(String name) {
      super(name, null);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      pause();
      throw new ClassNotFoundException(name);
    }
  }

  /** Registration is not inherited. */
  static final class Serial extends Parallel {
    Serial() {
      super("serial");
    }
  }
}
