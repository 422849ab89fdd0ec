package targets.leaks;

import java.net.URL;
import java.net.URLClassLoader;

/** Leaks an unnamed loader that has a child, and writes heap.hprof. */
public final class Nameless {
  public static void main(String[] args) throws Exception {
    leak();
    Holds.dump(true);
  }

  private static void leak() throws Exception {
    URL[] here = {Holds.class.getProtectionDomain().getCodeSource().getLocation()};
    try (var loader = new URLClassLoader(here, null);
        var child = new URLClassLoader("child", here, loader)) {
      Holds.latest = child.loadClass("targets.leaks.Plugin").getConstructor().newInstance();
    }
  }
}
