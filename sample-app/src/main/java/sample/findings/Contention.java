package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.util.List;
import java.util.stream.IntStream;
import sample.loaders.ClassFiles;

/** A loader that is not parallel capable serves one thread at a time, whatever they ask for. */
public final class Contention {
  private static final int WORKERS = 8;
  private static final int CLASSES_EACH = 5;

  static class SlowLoader extends ClassLoader {
    SlowLoader() {
      super("remote", Contention.class.getClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      Threads.sleep(30);
      byte[] template = ClassFiles.read("sample.loose.Rule0000");
      byte[] rule =
          ClassFiles.edit(template, "Rule0000", name.substring(name.lastIndexOf('.') + 1));
      return defineClass(name, rule, 0, rule.length);
    }
  }

  public static void run() throws InterruptedException {
    ClassLoader loader = new SlowLoader();
    List<Thread> workers =
        IntStream.range(0, WORKERS)
            .mapToObj(worker -> Threads.start("worker-" + worker, () -> work(loader, worker)))
            .toList();
    for (Thread worker : workers) {
      worker.join();
    }
    say(WORKERS + " threads took turns to load unrelated classes");
    lookFor("LOADER_CONTENTION on the loader named remote, which is not parallel capable");
  }

  private static void work(ClassLoader loader, int worker) {
    for (int i = 0; i < CLASSES_EACH; i++) {
      try {
        loader.loadClass("sample.loose.Rule10" + worker + i);
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
