package targets.loading;

import java.util.concurrent.CompletableFuture;

/** Loaders that go straight to the exporter's own classes, as JBoss Modules and OSGi do. */
public final class Modules {
  private static final String PREFIX = "targets.loading.Modules$";

  static class Exported {}

  static class Raced {}

  static class Remote {}

  static final class Exporter extends Copier {
    Exporter() {
      super("exporter", null);
    }

    Class<?> local(String name) throws ClassNotFoundException {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      } else if (name.endsWith("Raced")) {
        define(name, bytesOf(name));
      }
      try {
        return define(name, bytesOf(name));
      } catch (LinkageError lostTheRace) {
        return findLoadedClass(name);
      }
    }
  }

  static final class Importer extends ClassLoader {
    private final Exporter exporter;

    Importer(String name, Exporter exporter) {
      super(name, null);
      this.exporter = exporter;
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
      return name.endsWith("Remote")
          ? CompletableFuture.supplyAsync(() -> onBehalf(name)).join()
          : exporter.local(name);
    }

    private Class<?> onBehalf(String name) {
      try {
        return exporter.local(name);
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  public static void main(String[] args) throws Exception {
    Exporter exporter = new Exporter();
    new Importer("first", exporter).loadClass(PREFIX + "Exported");
    new Importer("second", exporter).loadClass(PREFIX + "Exported");
    new Importer("racer", exporter).loadClass(PREFIX + "Raced");
    new Importer("sender", exporter).loadClass(PREFIX + "Remote");
  }
}
