package sample.loading;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import sample.loaders.ClassFiles;
import sample.loaders.DirectoryLoader;

/** The JVM remembers what a loader answered, so a class is searched for once. */
public final class FindOnce {
  private FindOnce() {}

  public static void run() throws Exception {
    String pear = "sample.loose.Pear";
    DirectoryLoader loader = new DirectoryLoader("loose", ClassFiles.directoryOf(pear));
    for (int call = 1; call <= 3; call++) {
      Class.forName(pear, true, loader);
      say("Class.forName calls: " + call + ", findClass calls: " + loader.searches());
    }
    lookFor("one request to the loader named loose, one search, and a directory as the source");
  }
}
