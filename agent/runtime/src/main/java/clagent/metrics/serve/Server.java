package clagent.metrics.serve;

import clagent.Stderr;
import clagent.count.Totals;
import clagent.metrics.Listener;
import com.sun.net.httpserver.Authenticator;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpPrincipal;
import io.prometheus.metrics.exporter.httpserver.HTTPServer;
import io.prometheus.metrics.exporter.httpserver.HttpErrorHandlingPolicy;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The Prometheus client's HTTP server, cut down to one path. */
public final class Server {
  /** A client that stalls in mid-request holds one. Beyond these, a connection is closed. */
  private static final int MAX_THREADS = 32;

  private Server() {}

  public static Listener start(String host, int port, Totals totals) throws IOException {
    HTTPServer server =
        HTTPServer.builder()
            .registry(Meters.registry(totals).getPrometheusRegistry())
            .hostname(host)
            .port(port)
            .executorService(threads())
            .registerHealthHandler(false)
            .authenticator(new ScrapesOnly())
            .errorHandlingPolicy(
                HttpErrorHandlingPolicy.builder().errorReporter(Server::report).build())
            .buildAndStart();
    return new Listener(server, server.getPort());
  }

  /** With no queue, so that a scrape never waits behind a stalled client. */
  private static ExecutorService threads() {
    AtomicInteger made = new AtomicInteger();
    return new ThreadPoolExecutor(
        1,
        MAX_THREADS,
        1,
        TimeUnit.MINUTES,
        new SynchronousQueue<>(),
        task -> {
          Thread thread = new Thread(task, "cl-agent metrics " + made.incrementAndGet());
          thread.setDaemon(true);
          thread.setUncaughtExceptionHandler((dead, fault) -> Stderr.fault(fault));
          return thread;
        });
  }

  private static void report(Throwable failure) {
    // A client that hangs up is no fault of ours.
    if (!(failure instanceof IOException)) {
      Stderr.fault(failure);
    }
  }

  /** The server matches paths by prefix, and this is the only filter that its builder takes. */
  private static final class ScrapesOnly extends Authenticator {
    @Override
    public Result authenticate(HttpExchange exchange) {
      if (!"/metrics".equals(exchange.getRequestURI().getPath())) {
        return new Failure(404);
      }
      String method = exchange.getRequestMethod();
      if (!method.equals("GET") && !method.equals("HEAD")) {
        exchange.getResponseHeaders().set("Allow", "GET, HEAD");
        return new Failure(405);
      }
      return new Success(new HttpPrincipal("anyone", "metrics"));
    }
  }
}
