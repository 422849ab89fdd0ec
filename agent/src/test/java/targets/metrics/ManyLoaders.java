package targets.metrics;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

/** Keeps 10,000 loaders of distinct names, each of which missed a class, and closes every tenth. */
public final class ManyLoaders {
  private ManyLoaders() {}

  public static void main(String[] args) throws IOException {
    Idle.until("idle");
    List<URLClassLoader> loaders = new ArrayList<>();
    for (int i = 0; i < 10_000; i++) {
      URLClassLoader loader = new URLClassLoader("tenant-" + i, new URL[0], null);
      loaders.add(loader);
      try {
        loader.loadClass("absent.Class" + i);
      } catch (ClassNotFoundException expected) {
        if (i % 10 == 0) {
          loader.close();
        }
      }
    }
    Idle.until("made");
    System.out.println(loaders.size());
  }
}
