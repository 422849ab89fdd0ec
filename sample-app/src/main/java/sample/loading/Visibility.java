package sample.loading;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** A loader sees its ancestors' classes, and they do not see its own. */
public final class Visibility {
  static class Ours {}

  public static void run() {
    ClassLoader ours = Visibility.class.getClassLoader();
    ClassLoader platform = ClassLoader.getPlatformClassLoader();
    say("app sees platform's java.sql.Array: " + sees(ours, "java.sql.Array"));
    say("platform sees app's Ours: " + sees(platform, "sample.loading.Visibility$Ours"));
    lookFor("the outcome NOT_FOUND, after the path platform > bootstrap");
  }

  private static boolean sees(ClassLoader loader, String name) {
    try {
      loader.loadClass(name);
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
