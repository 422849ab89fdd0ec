package clagent.metrics;

import clagent.Stderr;
import clagent.count.Totals;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.security.AccessController;
import java.security.PrivilegedAction;

/** Serves the totals at /metrics. */
public final class Endpoint {
  private Endpoint() {}

  /**
   * Opens the port and says where, or says why not. The server's threads take their group and
   * context loader from the caller, which must be an agent thread.
   *
   * @param quiet whether to leave out the address, unless only we know it (port 0)
   */
  @SuppressWarnings("removal")
  public static void start(String host, int port, boolean quiet, Totals totals) {
    // The threads inherit our rights alone, so a security manager set later lets them accept.
    PrivilegedAction<String> open = () -> open(host, port, quiet, totals);
    String news = AccessController.doPrivileged(open);
    if (!news.isEmpty()) {
      Stderr.say(news);
    }
  }

  private static String open(String host, int port, boolean quiet, Totals totals) {
    try {
      Listener listener =
          (Listener)
              Class.forName("clagent.metrics.serve.Server", true, new EndpointLoader())
                  .getMethod("start", String.class, int.class, Totals.class)
                  .invoke(null, host, port, totals);
      listener.closeAtExit();
      String url = "http://" + address(host, listener.port()) + "/metrics";
      return quiet && port != 0 ? "" : "metrics at " + url;
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
      return "metrics are off: cannot listen on "
          + address(host, port)
          + ": "
          + (cause instanceof IOException ? cause.getMessage() : cause);
    }
  }

  private static String address(String host, int port) {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }
}
