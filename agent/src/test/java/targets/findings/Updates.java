package targets.findings;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Loaders that are never closed, each over a directory of its own; then a full collection. */
public final class Updates {
  private static final String APP = "targets.findings.Updates$App";
  private static final List<ClassLoader> KEPT = new ArrayList<>();

  private Updates() {}

  public static void main(String[] args) throws Exception {
    for (int i = 1; i <= 3; i++) {
      KEPT.add(started(new URLClassLoader("bundle", version(i), null)));
      KEPT.add(started(new URLClassLoader("shop-v" + i, version(i), null)));
      KEPT.add(started(new URLClassLoader("tenant-" + i, version(i), null)));
      KEPT.add(started(new URLClassLoader(version(i), null)));
      KEPT.add(deploy("leaky-" + i));
      deploy("clean-" + i);
    }
    System.gc();
    System.out.println(KEPT.size());
  }

  private static ClassLoader deploy(String name) throws Exception {
    return started(new URLClassLoader(name, version(0), null));
  }

  private static ClassLoader started(ClassLoader loader) throws ClassNotFoundException {
    loader.loadClass(APP);
    return loader;
  }

  private static URL[] version(int number) throws IOException {
    Path root = Path.of("version" + number);
    Path file = root.resolve(APP.replace('.', '/') + ".class");
    Files.createDirectories(file.getParent());
    Files.write(file, OwnLoader.bytesOf(APP));
    return new URL[] {root.toUri().toURL()};
  }

  static class App {}
}
