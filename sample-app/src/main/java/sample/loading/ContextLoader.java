package sample.loading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ServiceLoader;
import sample.loaders.ClassFiles;

/** ServiceLoader is the bootstrap loader's; the thread's context loader lets it look downwards. */
public final class ContextLoader {
  /** What a plug-in provides. */
  public interface Service {
    String name();
  }

  public static void run() throws Exception {
    String provider = "sample.loose.Plugin";
    Path directory = ClassFiles.directoryOf(provider);
    ClassFiles.write(
        directory, "META-INF/services/" + Service.class.getName(), provider.getBytes(UTF_8));

    say("with the usual context loader: " + find());
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (URLClassLoader plugins = ClassFiles.loaderOver("plugins", directory)) {
      thread.setContextClassLoader(plugins);
      say("with the plug-ins' loader: " + find());
    } finally {
      thread.setContextClassLoader(usual);
    }
    lookFor("Plugin asked of the loader named plugins, with this class as the requester");
  }

  private static String find() {
    return ServiceLoader.load(Service.class).findFirst().map(Service::name).orElse("nothing");
  }
}
