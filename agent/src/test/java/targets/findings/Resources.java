package targets.findings;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.ServiceLoader;

/** Lookups of resources, through a loader over the jars that its arguments name. */
public final class Resources {
  private Resources() {}

  /** Reads its resources by itself, as Tomcat's loader does. */
  static final class Own extends ClassLoader {
    Own() {
      super("own", null);
    }

    @Override
    public InputStream getResourceAsStream(String name) {
      return null;
    }
  }

  public static void main(String[] args) throws Exception {
    URL[] urls = new URL[args.length];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = Path.of(args[i]).toUri().toURL();
    }
    try (URLClassLoader lib = new URLClassLoader("lib", urls, Resources.class.getClassLoader())) {
      Thread.currentThread().setContextClassLoader(lib);
      Own own = new Own();
      for (int i = 0; i < 1200; i++) {
        theme(lib);
        read(lib, "conf/my app.properties");
        ServiceLoader.load(Runnable.class).findFirst();
      }
      for (int i = 0; i < 150; i++) {
        read(own, "banner.txt");
        read(lib, "once-" + i + ".txt");
        Collections.list(lib.getResources("plugin.xml"));
      }
      for (int i = 0; i < 20_000; i++) {
        read(own, "static/" + i);
      }
      for (int i = 0; i < 300; i++) {
        read(own, "after-the-flood.txt");
      }
      System.out.println(lib.getResource("conf/my app.properties"));
    }
  }

  private static void theme(ClassLoader loader) {
    loader.getResource("theme.css");
  }

  private static void read(ClassLoader loader, String name) throws IOException {
    try (InputStream in = loader.getResourceAsStream(name)) {
      if (in != null) {
        in.readAllBytes();
      }
    }
  }
}
