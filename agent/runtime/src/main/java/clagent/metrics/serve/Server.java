package clagent.metrics.serve;

import clagent.Stderr;
import clagent.count.Totals;
import clagent.metrics.Listener;
import clagent.metrics.meters.Distribution;
import clagent.metrics.meters.Meters;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.prometheus.metrics.config.PrometheusProperties;
import io.prometheus.metrics.exporter.httpserver.HttpErrorHandlingPolicy;
import io.prometheus.metrics.exporter.httpserver.MetricsHandler;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** The JDK's HTTP server, with the Prometheus client's handler on one path. */
public final class Server {
  private Server() {}

  /** The server's threads are daemons, since the caller is one. */
  public static Listener start(String host, int port, Totals totals) throws IOException {
    HttpHandler scrapes =
        new MetricsHandler(
            PrometheusProperties.get(),
            registry(totals),
            HttpErrorHandlingPolicy.builder().errorReporter(Server::report).build());
    HttpServer server = HttpServer.create(new InetSocketAddress(address(host), port), 0);
    server.setExecutor(new Handlers());
    server.createContext("/", exchange -> route(exchange, scrapes));
    server.start();
    return new Listener(() -> server.stop(0), server.getAddress().getPort());
  }

  private static PrometheusRegistry registry(Totals totals) {
    PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    for (Distribution distribution : Meters.register(totals, meters, () -> {})) {
      meters.getPrometheusRegistry().register(new HistogramCollector(distribution));
    }
    return meters.getPrometheusRegistry();
  }

  /** To look a name up, the JDK reads the security properties, which say how long to cache it. */
  @SuppressWarnings("AddressSelection") // A server listens on one address.
  private static InetAddress address(String host) throws IOException {
    return host.equalsIgnoreCase("localhost")
        ? InetAddress.getLoopbackAddress()
        : InetAddress.getByName(host);
  }

  private static void route(HttpExchange exchange, HttpHandler scrapes) throws IOException {
    try (exchange) {
      String method = exchange.getRequestMethod();
      if (!"/metrics".equals(exchange.getRequestURI().getPath())) {
        exchange.sendResponseHeaders(404, -1);
      } else if (!method.equals("GET") && !method.equals("HEAD")) {
        exchange.getResponseHeaders().set("Allow", "GET, HEAD");
        exchange.sendResponseHeaders(405, -1);
      } else {
        scrapes.handle(exchange);
      }
    }
  }

  private static void report(Throwable failure) {
    // A client that hangs up is no fault of ours.
    if (!(failure instanceof IOException)) {
      Stderr.fault(failure);
    }
  }
}
