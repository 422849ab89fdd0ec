package targets.findings;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

/** Loaders that leak, that go, and that live side by side; then a full collection. */
public final class Redeploys {
  private static final String APP = "targets.findings.Redeploys$App";
  private static final List<Object> KEPT = new ArrayList<>();

  private Redeploys() {}

  public static void main(String[] args) throws Exception {
    for (int i = 1; i <= 3; i++) {
      deploy("clean-" + i).close();
      keepAndClose(deploy("leaky-" + i));
      KEPT.add(deploy("never-closed"));
      KEPT.add(deploy("tenant-" + i));
    }
    KEPT.add(deploy("release-1"));
    deploy("release-2");
    deploy("release-3");
    KEPT.add(deploy("release-4"));
    for (URLClassLoader peer : List.of(deploy("peer"), deploy("peer"))) {
      KEPT.add(peer.loadClass(APP + "Part"));
    }
    URLClassLoader late = deploy("closed-after-the-collection");
    System.gc();
    keepAndClose(late);
    System.out.println(KEPT.size());
  }

  private static void keepAndClose(URLClassLoader loader) throws IOException {
    KEPT.add(loader);
    loader.close();
  }

  private static URLClassLoader deploy(String name) throws ClassNotFoundException {
    URL[] path = {Redeploys.class.getProtectionDomain().getCodeSource().getLocation()};
    URLClassLoader loader = new URLClassLoader(name, path, ClassLoader.getPlatformClassLoader());
    loader.loadClass(APP);
    return loader;
  }

  static class App {}

  static class AppPart {}
}
