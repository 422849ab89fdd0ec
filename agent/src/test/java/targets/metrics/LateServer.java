package targets.metrics;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.TreeSet;
import java.util.logging.LogManager;

/** Sets up its logging and its own HTTP server only after the endpoint has been at work. */
public final class LateServer {
  private LateServer() {}

  public static final class OwnLogManager extends LogManager {}

  public static void main(String[] args) throws IOException {
    Idle.until("idle");
    System.out.println(new TreeSet<>(System.getProperties().stringPropertyNames()));

    System.setProperty("java.util.logging.manager", OwnLogManager.class.getName());
    System.out.println(LogManager.getLogManager().getClass().getSimpleName());

    System.setProperty("sun.net.httpserver.maxReqHeaders", "1");
    HttpServer server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.start();
    URI own = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    try {
      System.out.println(((HttpURLConnection) own.toURL().openConnection()).getResponseCode());
    } catch (IOException e) {
      System.out.println("too many headers");
    }
    server.stop(0);
  }
}
