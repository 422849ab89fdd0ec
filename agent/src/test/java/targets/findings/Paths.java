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
  private static final List<ClassLoader> KEPT = new ArrayList<>();

  private Paths() {}

  public static void main(String[] args) throws Exception {
    List<File> path = new ArrayList<>();
    List<URL> urls = new ArrayList<>();
    for (int i = 3; i < args.length; i++) {
      path.add(new File(args[i]));
      urls.add(Path.of(args[i]).toUri().toURL());
    }
    for (int i = Integer.parseInt(args[1]); i > 0; i--) {
      boolean grows = args[0].equals("grow");
      Growing loader = new Growing(grows ? urls.subList(0, 1) : urls);
      for (String name : args[2].split(",", -1)) {
        loader.loadClass(name);
      }
      if (grows || args[0].equals("wait")) {
        KEPT.add(loader);
      }
      if (grows) {
        urls.forEach(loader::addURL);
      } else if (args[0].equals("delete")) {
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
    if (args[0].equals("wait")) {
      System.out.println("loaded");
      System.in.read();
    }
  }

  private static final class Growing extends URLClassLoader {
    Growing(List<URL> urls) {
      super("lib", urls.toArray(new URL[0]), null);
    }

    @Override
    protected void addURL(URL url) {
      super.addURL(url);
    }

    @Override
    public URL[] getURLs() {
      throw new AssertionError("the agent has called the program's code");
    }
  }
}
