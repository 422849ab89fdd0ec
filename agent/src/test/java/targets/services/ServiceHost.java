package targets.services;

import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Each argument is a loader's name, the scheme that it wants and its jars, with commas between. */
public final class ServiceHost {
  private ServiceHost() {}

  public static void main(String[] args) throws Exception {
    for (String argument : args) {
      String[] words = argument.split(",", -1);
      URL[] urls = new URL[words.length - 2];
      for (int i = 0; i < urls.length; i++) {
        urls[i] = Path.of(words[i + 2]).toUri().toURL();
      }
      Method open =
          new URLClassLoader(words[0], urls, null)
              .loadClass("targets.services.Channel")
              .getMethod("open", String.class);
      Thread thread = new Thread(() -> call(open, words[1]), words[0]);
      thread.start();
      thread.join();
    }
  }

  private static void call(Method open, String scheme) {
    try {
      open.invoke(null, scheme);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
