package targets.loading;

import java.util.List;
import java.util.stream.Stream;

/** Repeats one miss and one hit from several threads. */
public final class Repeats {
  public static final int THREADS = 4;
  public static final int EACH = 5_000;

  static class Present {}

  public static void main(String[] args) throws Exception {
    ClassLoader loader = new Copier("asked", ClassLoader.getSystemClassLoader());
    List<Thread> threads =
        Stream.generate(() -> new Thread(() -> ask(loader))).limit(THREADS).toList();
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
    for (int i = 0; i < 1_000; i++) {
      try {
        System.out.println(i < 700 ? first(loader) : second(loader));
      } catch (ClassNotFoundException expected) {
        // One name, two callers, all between two reports.
      }
    }
  }

  private static Class<?> first(ClassLoader loader) throws ClassNotFoundException {
    return loader.loadClass("no.such.Burst");
  }

  private static Class<?> second(ClassLoader loader) throws ClassNotFoundException {
    return loader.loadClass("no.such.Burst");
  }

  private static void ask(ClassLoader loader) {
    for (int i = 0; i < EACH; i++) {
      try {
        loader.loadClass("targets.loading.Repeats$Present");
        loader.loadClass("no.such.Class");
        throw new AssertionError("found");
      } catch (ClassNotFoundException expected) {
        // The miss is the point.
      }
    }
  }
}
