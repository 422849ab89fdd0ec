package targets.metrics;

import java.util.concurrent.Semaphore;
import java.util.jar.JarFile;

/** Runs the jar that is named, and on the class path, then keeps its JVM up for a scrape. */
public final class TourThenRest {
  private TourThenRest() {}

  public static void main(String[] args) throws Exception {
    try (JarFile jar = new JarFile(args[0])) {
      String main = jar.getManifest().getMainAttributes().getValue("Main-Class");
      Class.forName(main).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    }
    System.out.println("resting");
    new Semaphore(0).acquire();
  }
}
