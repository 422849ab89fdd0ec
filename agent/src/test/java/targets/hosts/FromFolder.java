package targets.hosts;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Initializes a class of a folder, in an unnamed loader. */
public final class FromFolder {
  public static void main(String[] args) throws Exception {
    try (var loader = new URLClassLoader(new URL[] {Path.of(args[0]).toUri().toURL()})) {
      Class.forName(args[1], true, loader);
    }
  }
}
