package sample.loading;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import sample.loaders.ClassFiles;
import sample.loaders.DirectoryLoader;

/** A request climbs to the top, and the first loader on the way down that has the class wins. */
public final class Delegation {
  static class Shared {}

  public static void run() throws Exception {
    String name = "sample.loading.Delegation$Shared";
    DirectoryLoader child = new DirectoryLoader("polite", ClassFiles.directoryOf(name));
    Class<?> shared = child.loadClass(name);
    say("the child has a copy, yet its parent's is used: " + (shared.getClassLoader() != child));
    lookFor("the path polite > app > platform > bootstrap, with defining depth 1");
  }
}
