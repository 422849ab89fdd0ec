package targets.hosts;

import com.sun.net.httpserver.HttpServer;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;

/** Calls a server of its own, and prints whether OpenTelemetry put its header on the call. */
@SuppressWarnings("AddressSelection")
public final class Observed {
  public static void main(String[] args) throws Throwable {
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext(
        "/",
        call -> {
          System.out.println("traceparent " + call.getRequestHeaders().containsKey("traceparent"));
          call.sendResponseHeaders(204, -1);
          call.close();
        });
    server.start();
    URI address = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    var call = (HttpURLConnection) address.toURL().openConnection(Proxy.NO_PROXY);
    System.out.println(call.getResponseCode());
    server.stop(0);
    Triggers.main(args);
  }
}
