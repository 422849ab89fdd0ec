package sample.loading;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import sample.loaders.ChildFirstLoader;
import sample.loaders.ClassFiles;

/** A loader that skips its parent makes a second class of the same name. */
public final class ChildFirst {
  private ChildFirst() {}

  public static Object foreignApple() throws Exception {
    String name = "sample.loading.Apple";
    ClassLoader loader = new ChildFirstLoader("child-first", ClassFiles.directoryOf(name));
    return loader.loadClass(name).getConstructor().newInstance();
  }

  public static void run() throws Exception {
    Object apple = foreignApple();
    say(apple.getClass().getName() + " instanceof Apple: " + (apple instanceof Apple));
    lookFor("Apple defined twice, once with delegation depth 0");
  }
}
