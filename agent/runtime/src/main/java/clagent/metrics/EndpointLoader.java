package clagent.metrics;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the endpoint insulated copies of its libraries. The JDK's HTTP server is among them: it
 * keeps its provider and settings in static fields, which the program's own servers would share.
 */
final class EndpointLoader extends ClassLoader {
  private final Module httpServer = HttpServer.class.getModule();

  EndpointLoader() {
    super("cl-agent-metrics", EndpointLoader.class.getClassLoader());
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    try (InputStream original = original(name)) {
      if (original == null) {
        return getParent().loadClass(name);
      }
      byte[] copy = Insulation.apply(original.readAllBytes());
      return defineClass(name, copy, 0, copy.length, EndpointLoader.class.getProtectionDomain());
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  /** The bytes to copy, or null for a class that the endpoint shares with the agent. */
  private @Nullable InputStream original(String name) throws IOException {
    String file = name.replace('.', '/') + ".class";
    if (name.startsWith("com.sun.net.httpserver.") || name.startsWith("sun.net.httpserver.")) {
      return httpServer.getResourceAsStream(file);
    }
    boolean copied =
        name.startsWith("io.micrometer.")
            || name.startsWith("io.prometheus.")
            || name.startsWith("clagent.metrics.serve.");
    return copied ? getParent().getResourceAsStream(file) : null;
  }
}
