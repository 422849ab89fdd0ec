package sample.loading;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.nio.file.Path;
import sample.loaders.ClassFiles;
import sample.loaders.DirectoryLoader;

/** Delegation keeps a parent's class unique; what siblings each define is two classes. */
public final class Uniqueness {
  static class Common {}

  public static void run() throws Exception {
    String common = "sample.loading.Uniqueness$Common";
    String pear = "sample.loose.Pear";
    Path directory = ClassFiles.directoryOf(pear);
    ClassLoader left = new DirectoryLoader("left", directory);
    ClassLoader right = new DirectoryLoader("right", directory);
    say("they share their parent's Common: " + (left.loadClass(common) == right.loadClass(common)));
    say("they share a Pear: " + (left.loadClass(pear) == right.loadClass(pear)));
    lookFor("Common DEFINED once and then ALREADY_LOADED; Pear defined by left and by right");
  }
}
