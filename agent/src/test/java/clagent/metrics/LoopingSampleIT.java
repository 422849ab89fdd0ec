package clagent.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.testcontainers.containers.Container.ExecResult;
import org.testcontainers.images.builder.Transferable;

/** What compose.yaml brings up, but for Grafana. */
@Tag("real")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LoopingSampleIT {
  private final Demo demo = new Demo();

  @BeforeAll
  void start() {
    demo.start();
  }

  @AfterAll
  void stop() {
    demo.close();
  }

  @Test
  void everyPanelsQueryReturnsData() {
    demo.awaitDataInEveryPanel();
  }

  /** The rules' own tests feed them made-up series, so a misspelt name would pass there. */
  @Test
  void theAlertsAndTheManualNameTheMetricsThatAreServed() throws Exception {
    List<String> served = names(demo.scrape().lines().filter(line -> line.startsWith("# TYPE")));

    assertThat(names(Dashboards.read("prometheus/alerts.yml").lines()))
        .isNotEmpty()
        .isSubsetOf(served);
    assertThat(
            names(Dashboards.read("../docs/metrics.md").lines().filter(l -> l.startsWith("| `"))))
        .containsExactlyInAnyOrderElementsOf(served);
  }

  @Test
  void promtoolAcceptsTheMetrics() throws Exception {
    demo.prometheus.copyFileToContainer(Transferable.of(demo.scrape()), "/tmp/scrape.txt");

    assertThat(promtool("check metrics --extended < /tmp/scrape.txt"))
        .contains("clagent_initializations_total");
  }

  @Test
  void promtoolAcceptsTheConfigAndItsRules() throws Exception {
    assertThat(promtool("check config /etc/prometheus/prometheus.yml")).contains("7 rules found");
  }

  @Test
  void eachAlertFiresAndStaysQuietWhenItShould() throws Exception {
    assertThat(promtool("test rules /etc/prometheus/alerts.test.yml")).contains("SUCCESS");
  }

  private String promtool(String arguments) throws Exception {
    ExecResult result = demo.prometheus.execInContainer("/bin/sh", "-c", "promtool " + arguments);
    assertThat(result.getExitCode()).as(result.getStdout() + result.getStderr()).isZero();
    return result.getStdout();
  }

  private static List<String> names(Stream<String> lines) {
    Pattern name = Pattern.compile("clagent_\\w+");
    return lines
        .flatMap(line -> name.matcher(line).results())
        .map(MatchResult::group)
        .distinct()
        .toList();
  }
}
