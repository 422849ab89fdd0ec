package clagent.metrics;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the endpoint insulated copies of its libraries. The JDK's HTTP server is among them: it
 * keeps its provider and settings in static fields, which the program's own servers would share.
 */
final class EndpointLoader extends MetersLoader {
  private final Module httpServer = HttpServer.class.getModule();

  EndpointLoader() {
    super("cl-agent-metrics");
  }

  @Override
  @Nullable InputStream original(String name, String file) throws IOException {
    if (name.startsWith("com.sun.net.httpserver.") || name.startsWith("sun.net.httpserver.")) {
      return httpServer.getResourceAsStream(file);
    }
    boolean copied =
        name.startsWith(MICROMETER)
            || name.startsWith(METERS)
            || name.startsWith("io.prometheus.")
            || name.startsWith("clagent.metrics.serve.");
    return copied ? getParent().getResourceAsStream(file) : null;
  }

  @Override
  byte[] adapt(byte[] original) {
    return Insulation.apply(original);
  }
}
