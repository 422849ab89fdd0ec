package sample.loading;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.util.List;

/** Three loaders come with the JVM, each with its own share of the classes. */
public final class BuiltInLoaders {
  static class Ours {}

  public static void run() throws ClassNotFoundException {
    for (String name :
        List.of("java.util.zip.Adler32", "java.sql.Ref", "sample.loading.BuiltInLoaders$Ours")) {
      ClassLoader loader = Class.forName(name).getClassLoader();
      say(name + " comes from " + (loader == null ? "bootstrap" : loader.getName()));
    }
    lookFor("three requests to app, each with another defining loader");
  }
}
