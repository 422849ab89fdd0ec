package targets.hosts;

import java.lang.ref.Reference;
import java.util.List;

/** Says how many loaders the collector takes. */
final class Collected {
  private static final int MAX_COLLECTIONS = 50;

  private Collected() {}

  static void print(List<? extends Reference<ClassLoader>> loaders) throws InterruptedException {
    for (int i = 0; i < MAX_COLLECTIONS && count(loaders) < loaders.size(); i++) {
      System.gc();
      Thread.sleep(20);
    }
    System.out.println("collected " + count(loaders) + " of " + loaders.size());
  }

  private static long count(List<? extends Reference<ClassLoader>> loaders) {
    return loaders.stream().filter(loader -> loader.refersTo(null)).count();
  }
}
