package targets.findings;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Loads classes through loaders over a path: HOW LOADERS CLASS,CLASS ENTRY... */
public final class Paths {
  private Paths() {}

  public static void main(String[] args) throws Exception {
    List<File> path = new ArrayList<>();
    List<URL> urls = new ArrayList<>();
    for (int i = 3; i < args.length; i++) {
      path.add(new File(args[i]));
      urls.add(Path.of(args[i]).toUri().toURL());
    }
    for (int i = Integer.parseInt(args[1]); i > 0; i--) {
      URLClassLoader loader = new URLClassLoader("lib", urls.toArray(new URL[0]), null);
      for (String name : args[2].split(",", -1)) {
        loader.loadClass(name);
      }
      if (args[0].equals("delete")) {
        loader.close();
      }
    }
    for (File entry : path) {
      switch (args[0]) {
        case "delete" -> Files.delete(entry.toPath());
        case "deleteOnExit" -> entry.deleteOnExit();
        default -> System.gc();
      }
    }
  }
}
