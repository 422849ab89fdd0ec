package sample;

import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.time.Duration;
import java.util.List;
import sample.loading.Verification;
import sample.loading.Visibility;

/** Steady traffic for a dashboard. A class initializes once, so each round gets a new loader. */
public final class Loop {
  private static final Duration PAUSE = Duration.ofSeconds(1);
  private static final int ROUNDS_PER_COLLECTION = 10;

  private Loop() {}

  static void run() throws Exception {
    PrintStream out = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    for (long round = 1; ; round++) {
      roundInNewLoader();
      out.println("round " + round);
      if (round % ROUNDS_PER_COLLECTION == 0) {
        // So little is allocated that the old loaders would wait long for a collection.
        System.gc();
      }
      Thread.sleep(PAUSE.toMillis());
    }
  }

  /** A method of its own, so that no frame still holds the loader at the collection. */
  private static void roundInNewLoader() throws Exception {
    URL[] jar = {Loop.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader loader =
        new URLClassLoader("round", jar, ClassLoader.getPlatformClassLoader())) {
      loader.loadClass(Loop.class.getName()).getMethod("round").invoke(null);
    }
  }

  /** Runs in the round's own copy of the sample. */
  public static void round() throws Throwable {
    for (List<Scenario> group : List.of(Catalog.active(), Catalog.passive())) {
      for (Scenario scenario : group) {
        scenario.run();
      }
    }
    Verification.run();
    Visibility.run();
  }
}
