package targets.errors;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs each scenario in a loader of its own, as a container does, and reports what it throws. */
public final class Host {
  /** Keeps every loader alive. */
  private static final List<Object> DEPLOYED = new ArrayList<>();

  private static Path folder;

  private Host() {}

  /** Takes the folder of the jars. */
  public static void main(String[] args) throws Exception {
    folder = Path.of(args[0]);
    loader("lib", null, "apart-1.0.jar").loadClass("apart.Neighbour");
    try (URLClassLoader former = loader("former", null, "apart-1.0.jar")) {
      former.loadClass("stale.Former");
    }
    for (String name :
        "Method Field Abstract Private Interface Internal Verified Reference Gone AlsoGone Shaded Boot Versioned Apart Stale Twin Jaxb Sql Subclass Lookup Probe CatchAll Wrapped Again"
            .split(" ", -1)) {
      run(loader("lib", null, "app-1.0.jar", "core-1.0.jar", "twins-4.0.jar"), "app.Uses$" + name);
    }
    run(loader("hidden", null, "app-1.0.jar", "core-1.0.jar", "core-2.0.jar"), "app.Uses$Hidden");
    run(loader("upper", loader("lower", null, "core-2.0.jar"), "extra-1.0.jar"), "core.Extra");
    casts();
    closedLoaders();
    for (String name : List.of("orders", "billing")) {
      System.setProperty("library", folder.resolve(System.mapLibraryName("engine")).toString());
      run(loader(name, null, "app-1.0.jar"), "app.Uses$Native");
      System.setProperty("library", folder.resolve(System.mapLibraryName(name)).toString());
      run(loader(name + "-own", null, "app-1.0.jar"), "app.Uses$Native");
    }
    Thread worker =
        new Thread(create(loader("lib", null, "app-1.0.jar"), "app.Uses$Fatal"), "worker");
    worker.setUncaughtExceptionHandler((thread, error) -> {});
    worker.start();
    worker.join();
  }

  private static void casts() throws Exception {
    for (int round = 0; round < 2; round++) {
      try (URLClassLoader plugin = loader("plugin", null, "app-1.0.jar", "core-2.0.jar")) {
        run(plugin, "app.Uses$Session");
      }
    }
    for (String name : List.of("left", "right")) {
      URLClassLoader loader = loader(name, null, "app-1.0.jar", "core-2.0.jar");
      run(loader, "app.Uses$Implementor");
      run(loader, "app.Uses$Unrelated");
    }
    ClassLoader shared = loader("shared", null, "core-2.0.jar");
    shared.loadClass("core.Token");
    URL[] own = loader("unused", null, "app-1.0.jar", "core-2.0.jar").getURLs();
    run(
        new URLClassLoader("child-first", own, shared) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return name.equals("core.Token") ? findClass(name) : super.loadClass(name, resolve);
          }
        },
        "app.Uses$Constraint");
  }

  private static void closedLoaders() throws Exception {
    URLClassLoader loader = loader("stopped", null, "app-1.0.jar");
    Runnable late = create(loader, "app.Uses$Late");
    Runnable tardy = create(loader, "app.Uses$Tardy");
    loader.close();
    attempt(late);
    attempt(tardy);
    try {
      loader.loadClass("never.There");
    } catch (ClassNotFoundException e) {
      System.out.println(e);
    }
  }

  private static URLClassLoader loader(String name, ClassLoader parent, String... jars)
      throws Exception {
    URL[] urls = new URL[jars.length];
    for (int i = 0; i < jars.length; i++) {
      urls[i] = folder.resolve(jars[i]).toUri().toURL();
    }
    URLClassLoader loader = new URLClassLoader(name, urls, parent);
    DEPLOYED.add(loader);
    return loader;
  }

  private static Runnable create(ClassLoader loader, String name) throws Exception {
    return (Runnable) loader.loadClass(name).getConstructor().newInstance();
  }

  private static void run(ClassLoader loader, String name) throws Exception {
    attempt(create(loader, name));
  }

  private static void attempt(Runnable scenario) {
    try {
      scenario.run();
    } catch (Throwable thrown) {
      System.out.println(thrown.getClass().getName());
    }
  }
}
