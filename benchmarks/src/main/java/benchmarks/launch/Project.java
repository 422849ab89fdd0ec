package benchmarks.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Where things are in the source tree. */
public final class Project {
  public static final Path ROOT = Path.of(System.getProperty("project", ".")).toAbsolutePath();
  public static final Path TARGET = ROOT.resolve("benchmarks/target");

  private Project() {}

  /** An empty directory to run in. It stays until its next use, so that it can be looked into. */
  public static Path scratch(String name) throws IOException {
    Path directory = TARGET.resolve("runs").resolve(name);
    if (Files.exists(directory)) {
      try (Stream<Path> files = Files.walk(directory)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    return Files.createDirectories(directory);
  }
}
