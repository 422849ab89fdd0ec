package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import sample.loaders.ClassFiles;

/** A class is loaded and in use, yet a lookup through the wrong loader cannot find it. */
public final class Invisible {
  private Invisible() {}

  public static void run() throws Exception {
    String plugin = "sample.loose.Plugin";
    ClassLoader plugins = ClassFiles.loaderOver("plugins", ClassFiles.directoryOf(plugin));
    say("its own loader finds " + plugins.loadClass(plugin).getName());
    try {
      Class.forName(plugin, true, Thread.currentThread().getContextClassLoader());
    } catch (ClassNotFoundException e) {
      say("the context loader does not");
    }
    lookFor("INVISIBLE_CLASS: Plugin is missed through app and defined by plugins");
  }
}
