package clagent.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.Gson;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.utility.MountableFile;

/** The sample and Prometheus in containers, with the images, commands and files of compose.yaml. */
final class Demo implements AutoCloseable {
  static final Duration PATIENCE = Duration.ofMinutes(2);

  final GenericContainer<?> sample =
      container("sample", "JAVA_IMAGE").withExposedPorts(9464).waitingFor(Wait.forHttp("/metrics"));

  final GenericContainer<?> prometheus =
      container("prometheus", "PROMETHEUS_IMAGE")
          .withExposedPorts(9090)
          .waitingFor(Wait.forHttp("/-/ready"));

  /** One element of an instant query's answer. */
  record Sample(Map<String, String> metric, List<String> value) {
    double number() {
      return Double.parseDouble(value.get(1));
    }
  }

  private record Answer(Data data) {}

  private record Data(List<Sample> result) {}

  void start() {
    sample.start();
    // An entry in the hosts file stands in for Compose's DNS.
    var networks = sample.getContainerInfo().getNetworkSettings().getNetworks().values();
    prometheus.withExtraHost("sample", networks.iterator().next().getIpAddress()).start();
  }

  String scrape() throws IOException {
    return Http.get(sample.getHost(), sample.getMappedPort(9464), "/metrics");
  }

  List<Sample> query(String expression) throws IOException {
    String path = "/api/v1/query?query=" + URLEncoder.encode(expression, StandardCharsets.UTF_8);
    String json = Http.get(prometheus.getHost(), prometheus.getMappedPort(9090), path);
    return new Gson().fromJson(json, Answer.class).data().result();
  }

  void awaitDataInEveryPanel() {
    List<String> queries =
        Dashboards.panels().stream()
            .flatMap(panel -> panel.targets().stream())
            .map(
                query ->
                    query
                        .expr()
                        .replace("$job", "sample")
                        .replace("$instance", "sample:9464")
                        .replace("$__rate_interval", "1m"))
            .toList();

    // A rate needs two scrapes.
    await()
        .atMost(PATIENCE)
        .untilAsserted(
            () -> {
              for (String query : queries) {
                assertThat(query(query)).as(query).anyMatch(s -> !Double.isNaN(s.number()));
              }
            });
  }

  @Override
  public void close() {
    prometheus.stop();
    sample.stop();
  }

  private static GenericContainer<?> container(String name, String imageVariable) {
    Dashboards.Service service = Dashboards.services().get(name);
    GenericContainer<?> container =
        new GenericContainer<>(System.getenv().getOrDefault(imageVariable, service.image()));
    for (Dashboards.Mount mount : service.volumes()) {
      container.withCopyFileToContainer(
          MountableFile.forHostPath(Dashboards.FOLDER.resolve(mount.source())), mount.target());
    }
    return container.withCommand(service.command().toArray(String[]::new));
  }
}
