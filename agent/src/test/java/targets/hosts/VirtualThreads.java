package targets.hosts;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Loads and initializes on many virtual threads, which yield their carriers in between. */
public final class VirtualThreads {
  public static final int THREADS = 300;

  public static void main(String[] args) throws Exception {
    ExecutorService threads =
        (ExecutorService) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    List<Future<?>> tasks = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      tasks.add(threads.submit(() -> runPlugin()));
    }
    for (Future<?> task : tasks) {
      task.get();
    }
    System.out.println("done");
  }

  @SuppressWarnings("ThreadPriorityCheck")
  private static boolean runPlugin() throws Exception {
    Copies loader =
        new Copies(Plugin.class, Plugin.State.class) {
          @Override
          public Class<?> loadClass(String name) throws ClassNotFoundException {
            Thread.yield();
            return super.loadClass(name);
          }
        };
    loader.create(Plugin.class).run();
    return true;
  }
}
