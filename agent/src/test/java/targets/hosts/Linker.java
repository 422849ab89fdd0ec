package targets.hosts;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Loads and verifies every class of some jars, initializing none, and prints those that fail. */
public final class Linker {
  public static void main(String[] jars) throws Exception {
    List<URL> path = new ArrayList<>();
    for (String jar : jars) {
      path.add(new File(jar).toURI().toURL());
    }
    ClassLoader loader =
        new URLClassLoader("jars", path.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
    int verified = 0;
    for (String jar : jars) {
      try (ZipFile zip = new ZipFile(jar)) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          String name = entry.getName();
          if (name.endsWith(".class") && !name.contains("-")) {
            verified += link(name.substring(0, name.length() - 6).replace('/', '.'), loader);
          }
        }
      }
    }
    System.out.println("verified " + verified);
  }

  private static int link(String name, ClassLoader loader) {
    try {
      // HotSpot links a class before it lists its members.
      Object unused = Class.forName(name, false, loader).getConstructors();
      return 1;
    } catch (LinkageError | ClassNotFoundException failure) {
      System.out.println(name + " " + failure.getClass().getName());
      return 0;
    }
  }
}
