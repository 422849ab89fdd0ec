package clagent.metrics;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import clagent.testing.Built;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.containers.wait.strategy.WaitAllStrategy;
import org.testcontainers.utility.MountableFile;
import targets.metrics.Deadlocks;
import targets.metrics.TourThenRest;

/** A real Prometheus, with the shipped config, watching programs that come to rest. */
@Tag("real")
class PrometheusIT {
  @AutoClose private final Demo demo = new Demo();

  @Test
  void theCountsPerTriggerEqualTheRecordingsEvents(@TempDir Path folder) throws IOException {
    // Prometheus starts only once the tour is over, so its first scrape is final.
    demo.sample.waitingFor(
        new WaitAllStrategy()
            .withStrategy(Wait.forLogMessage("resting\n", 1))
            .withStrategy(Wait.forHttp("/metrics"))
            .withStartupTimeout(Demo.PATIENCE));
    start(TourThenRest.class);

    await().atMost(Demo.PATIENCE).until(() -> !demo.query("clagent_build_info").isEmpty());
    Map<String, Long> scraped =
        demo.query("clagent_initializations_total > 0").stream()
            .collect(toMap(s -> s.metric().get("trigger"), s -> (long) s.number()));

    Map<String, Long> recorded =
        endAndRead(folder.resolve("sample.jfr")).events("ClassInit").list().stream()
            .collect(groupingBy(init -> init.text("trigger"), counting()));
    assertThat(scraped).isEqualTo(recorded).hasSizeGreaterThanOrEqualTo(8);
  }

  @Test
  void aRealDeadlockFiresItsAlertAndNoOther() {
    start(Deadlocks.class);

    await()
        .atMost(Demo.PATIENCE)
        .untilAsserted(
            () ->
                assertThat(demo.query("ALERTS{alertstate='firing'}"))
                    .map(alert -> alert.metric().get("alertname"))
                    .containsExactly("ClassInitDeadlock"));
  }

  /** With compose.yaml's agent options, and this program in place of the loop. */
  private void start(Class<?> program) {
    String[] command = demo.sample.getCommandParts();
    String sample = "/opt/sample-app.jar";
    demo.sample
        .withCopyFileToContainer(MountableFile.forHostPath(Built.TARGETS, 0755), "/opt/targets")
        .withCommand(
            command[0], command[1], "-cp", "/opt/targets:" + sample, program.getName(), sample);
    demo.start();
  }

  private Trace endAndRead(Path recording) {
    demo.sample
        .getDockerClient()
        .stopContainerCmd(demo.sample.getContainerId())
        .withTimeout(60)
        .exec();
    demo.sample.copyFileFromContainer("/tmp/sample.jfr", recording.toString());
    return Trace.read(recording);
  }
}
