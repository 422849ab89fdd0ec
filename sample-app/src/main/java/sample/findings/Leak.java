package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import sample.loaders.ClassFiles;

/** One object left in a list of the host's keeps a closed loader and all its classes. */
public final class Leak {
  private static final List<Object> LISTENERS = new ArrayList<>();

  private Leak() {}

  public static void run() throws Exception {
    String pear = "sample.loose.Pear";
    URL[] webapp = {ClassFiles.directoryOf(pear).toUri().toURL()};
    for (int deployment = 0; deployment < 10; deployment++) {
      try (URLClassLoader loader =
          new URLClassLoader("webapp", webapp, Leak.class.getClassLoader())) {
        LISTENERS.add(loader.loadClass(pear).getConstructor().newInstance());
      }
    }
    // Only a full collection proves a leak, and the agent never asks for one.
    System.gc();
    say(LISTENERS.size() + " closed loaders are still held");
    lookFor("LOADER_LEAK of the loaders named webapp, with the line that created them");
  }
}
