package targets.findings;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Closes three loaders that it keeps, three that it drops, and one that refuses; then has them
 * collected.
 */
public final class Retired {
  private static final List<ClassLoader> KEPT = new ArrayList<>();
  static volatile Object garbage;

  private Retired() {}

  public static void main(String[] args) throws Exception {
    if (args[0].equals("metaspace")) {
      try {
        while (true) {
          KEPT.add(deploy("kept"));
        }
      } catch (OutOfMemoryError full) {
        System.exit(0);
      }
    }
    for (int i = 0; args[0].equals("flood") && i < 20_000; i++) {
      deploy("dropped");
    }
    for (int i = 0; i < 3; i++) {
      KEPT.add(deploy("kept"));
      deploy("dropped");
    }
    KEPT.add(deploy("refusing"));
    // A concurrent cycle of G1 takes young objects to be alive, so it needs them aged.
    for (int i = 0; i < (args[0].equals("young") ? 1 : 20); i++) {
      System.gc();
    }
  }

  private static ClassLoader deploy(String name) throws ClassNotFoundException {
    Deployment loader = new Deployment(name);
    Class.forName(App.class.getName(), true, loader);
    try {
      loader.close();
    } catch (IOException refused) {
      garbage = null;
    }
    return loader;
  }

  static class App {
    static final Object STATE = new Object();
  }

  private static final class Deployment extends ClassLoader implements Closeable {
    private static final byte[] BYTES = OwnLoader.bytesOf("targets.findings.Retired$App");

    Deployment(String name) {
      super(name, null);
    }

    @Override
    protected Class<?> findClass(String name) {
      return defineClass(name, BYTES, 0, BYTES.length);
    }

    @Override
    public void close() throws IOException {
      if (getName().equals("refusing")) {
        throw new IOException("in use");
      }
    }
  }
}
