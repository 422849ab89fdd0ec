package clagent.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DashboardsTest {
  @Test
  void composePublishesOnLoopbackOnly() {
    assertThat(Dashboards.services().values())
        .flatMap(Dashboards.Service::ports)
        .hasSize(3)
        .allMatch(port -> port.startsWith("127.0.0.1:"));
  }

  @Test
  void grafanaIsPointedAtFilesThatAreMounted() {
    var mounts = Dashboards.services().get("grafana").volumes();

    assertThat(mounts)
        .allSatisfy(mount -> assertThat(Dashboards.FOLDER.resolve(mount.source())).exists())
        .extracting(Dashboards.Mount::target)
        .containsExactly("/etc/grafana/provisioning", "/etc/grafana/dashboards/cl-agent.json");
    assertThat(Dashboards.read("grafana/provisioning/dashboards/cl-agent.yml"))
        .contains("path: /etc/grafana/dashboards\n");
  }

  @Test
  void everyPanelHasAUnitAndADescriptionAndFollowsTheVariables() {
    assertThat(Dashboards.panels())
        .isNotEmpty()
        .allSatisfy(
            panel -> {
              assertThat(panel.description()).isNotBlank();
              assertThat(panel.fieldConfig().defaults()).containsKey("unit");
              assertThat(panel.targets())
                  .isNotEmpty()
                  .allMatch(
                      query -> query.expr().contains("job=~\"$job\", instance=~\"$instance\""));
            });
  }
}
