package clagent.metrics;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import com.sun.net.httpserver.HttpServer;
import io.opentelemetry.proto.metrics.v1.Metric;
import io.opentelemetry.proto.metrics.v1.MetricsData;
import io.opentelemetry.proto.metrics.v1.NumberDataPoint;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.images.builder.Transferable;
import org.testcontainers.utility.MountableFile;

/** The meters in a Spring Boot fat jar's own registries. */
@Tag("real")
class ActuatorIT {
  private static final Path JAR =
      Path.of("target/projects/actuator/target/actuator.jar").toAbsolutePath();
  private static final String PATH = "/actuator/prometheus";
  private static final String EXPOSE = "--management.endpoints.web.exposure.include=prometheus";

  @Test
  void everyPanelsQueryReturnsDataFromTheActuator() {
    try (Demo demo = new Demo()) {
      demo.sample
          .withCopyFileToContainer(MountableFile.forHostPath(JAR), "/opt/actuator.jar")
          .withCommand(
              "java",
              "-javaagent:/opt/cl-agent.jar=file=none,registry=global",
              "-jar",
              "/opt/actuator.jar",
              "--server.port=9464",
              "--management.otlp.metrics.export.enabled=false",
              EXPOSE)
          .waitingFor(Wait.forHttp(PATH).withStartupTimeout(Demo.PATIENCE));
      String config =
          Dashboards.read("prometheus/prometheus.yml") + "    metrics_path: " + PATH + "\n";
      demo.prometheus
          .withCopyToContainer(Transferable.of(config), "/etc/prometheus/actuator.yml")
          .withCommand("--config.file=/etc/prometheus/actuator.yml");
      demo.start();

      demo.awaitDataInEveryPanel();
    }
  }

  @Test
  void theActuatorHasTheEndpointsSeriesAndAnOtlpReceiverGetsTheStartUp() throws IOException {
    Map<String, Metric> received = new ConcurrentHashMap<>();
    HttpServer receiver = receiver(received);
    Fork fork =
        Fork.on(Jdk.current())
            .stockVerification()
            .options("file=none,port=0,registry=global")
            .jar(
                JAR,
                "--server.address=127.0.0.1",
                "--server.port=0",
                "--management.otlp.metrics.export.step=1s",
                "--management.otlp.metrics.export.url=http://127.0.0.1:%d/v1/metrics"
                    .formatted(receiver.getAddress().getPort()),
                EXPOSE);
    try (Scraped app = Scraped.start(fork)) {
      String started = app.jvm().awaitLine("Tomcat started on port");
      int port = Integer.parseInt(started.replaceAll(".* on port (\\d+).*", "$1"));
      Scrape own = app.scrape();

      await()
          .atMost(Demo.PATIENCE)
          .untilAsserted(
              () -> {
                assertThat(series(Http.get("127.0.0.1", port, PATH)))
                    .containsAll(own.values().keySet());
                assertHoldsTheStartUp(received, own);
              });
      assertThat(app.scrape().get("clagent_errors_total")).isZero();
    } finally {
      receiver.stop(0);
    }
  }

  private static void assertHoldsTheStartUp(Map<String, Metric> received, Scrape own) {
    assertThat(received)
        .containsKeys("clagent.definitions", "clagent.load.duration", "clagent.loaders.alive");
    NumberDataPoint definitions = received.get("clagent.definitions").getSum().getDataPoints(0);
    assertThat(definitions.getAsDouble())
        .isGreaterThanOrEqualTo(own.get("clagent_definitions_total"))
        .isGreaterThan(1000);
    var loads = received.get("clagent.load.duration").getHistogram().getDataPoints(0);
    assertThat((double) loads.getCount())
        .isGreaterThanOrEqualTo(own.get("clagent_load_duration_seconds_count"));
    assertThat(loads.getExplicitBoundsList()).startsWith(0.01, 0.1, 1.0, 10.0);
  }

  /** As the endpoint spells them: Micrometer cannot give a bound of 0. */
  private static Set<String> series(String scrape) {
    return scrape
        .lines()
        .filter(line -> line.startsWith("clagent_"))
        .map(line -> line.substring(0, line.indexOf(' ')).replace("le=\"0.5\"", "le=\"0.0\""))
        .collect(toSet());
  }

  /** Keeps the latest of each metric. An export request has the same fields as MetricsData. */
  private static HttpServer receiver(Map<String, Metric> received) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/v1/metrics",
        exchange -> {
          try (exchange) {
            MetricsData.parseFrom(exchange.getRequestBody()).getResourceMetricsList().stream()
                .flatMap(resource -> resource.getScopeMetricsList().stream())
                .flatMap(scope -> scope.getMetricsList().stream())
                .forEach(metric -> received.put(metric.getName(), metric));
            exchange.sendResponseHeaders(200, -1);
          }
        });
    server.start();
    return server;
  }
}
