package clagent.metrics;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;

/** The files in dashboards/, as data. */
final class Dashboards {
  static final Path FOLDER = Path.of("..", "dashboards").toAbsolutePath().normalize();
  static final String DASHBOARD = "grafana/cl-agent.json";

  private Dashboards() {}

  record Compose(Map<String, Service> services) {}

  record Service(String image, List<String> command, List<String> ports, List<Mount> volumes) {}

  record Mount(String source, String target) {}

  record Dashboard(List<Panel> panels) {}

  record Panel(
      String type,
      String title,
      String description,
      FieldConfig fieldConfig,
      List<Query> targets) {}

  record FieldConfig(Map<String, Object> defaults) {}

  record Query(String expr) {}

  static Map<String, Service> services() {
    Gson gson = new Gson();
    Object compose = new Yaml().load(read("compose.yaml"));
    return gson.fromJson(gson.toJsonTree(compose), Compose.class).services();
  }

  /** Without the rows, which are only headings. */
  static List<Panel> panels() {
    return new Gson()
        .fromJson(read(DASHBOARD), Dashboard.class).panels().stream()
            .filter(panel -> !panel.type().equals("row"))
            .toList();
  }

  static String read(String file) {
    try {
      return Files.readString(FOLDER.resolve(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
