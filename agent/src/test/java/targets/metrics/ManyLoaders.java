package targets.metrics;

import java.io.IOException;
import java.lang.ref.Reference;
import java.net.URL;
import java.net.URLClassLoader;

/** Keeps 10,000 loaders of distinct names, each of which missed a class, and closes every tenth. */
public final class ManyLoaders {
  private ManyLoaders() {}

  public static void main(String[] args) throws IOException {
    Idle.until("idle");
    URLClassLoader[] loaders = new URLClassLoader[10_000];
    for (int i = 0; i < loaders.length; i++) {
      loaders[i] = new URLClassLoader("tenant-" + i, new URL[0], null);
      try {
        loaders[i].loadClass("absent.Class" + i);
      } catch (ClassNotFoundException expected) {
        if (i % 10 == 0) {
          loaders[i].close();
        }
      }
    }
    Idle.until("made");
    Reference.reachabilityFence(loaders);
  }
}
