package clagent.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the dashboard as a TypeScript constant of the types in npm's grafana/schema. */
@Tag("real")
@Timeout(300)
class GrafanaSchemaIT {
  private final String dashboard = Dashboards.read(Dashboards.DASHBOARD);

  @TempDir Path folder;

  private record Result(int status, String output) {}

  @Test
  void theDashboardFitsGrafanasSchema() throws Exception {
    assertThat(typeCheck(dashboard)).isEqualTo(new Result(0, ""));
  }

  @Test
  void theCheckCatchesAMisspeltKeyAndABadOption() throws Exception {
    String spoilt =
        dashboard
            .replaceFirst("\"fillOpacity\"", "\"fillOpaque\"")
            .replaceFirst("\"horizontal\"", "\"sideways\"");

    assertThat(typeCheck(spoilt).output()).contains("fillOpaque", "sideways");
  }

  private Result typeCheck(String json) throws Exception {
    String modules = System.getenv("GRAFANA_NODE_MODULES");
    assertThat(modules).as("GRAFANA_NODE_MODULES (see docs/metrics.md)").isNotNull();
    Path link =
        Files.createSymbolicLink(folder.resolve("node_modules"), Path.of(modules).toAbsolutePath());
    try (InputStream types = getClass().getResourceAsStream("dashboard-types.ts")) {
      Files.copy(types, folder.resolve("check.ts"));
    }
    Files.writeString(
        folder.resolve("check.ts"),
        "export const dashboard: StockDashboard = " + json,
        StandardOpenOption.APPEND);
    String command =
        "node node_modules/typescript/bin/tsc --strict --skipLibCheck --noEmit --target es2022"
            + " --moduleResolution bundler check.ts";
    Process tsc =
        new ProcessBuilder(command.split(" ", -1))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(tsc.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    Files.delete(link);
    return new Result(tsc.waitFor(), output);
  }
}
