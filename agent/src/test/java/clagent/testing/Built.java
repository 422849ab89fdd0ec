package clagent.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Where the build put things. Tests run in the agent module's directory. */
public final class Built {
  public static final Path AGENT_JAR = property("agent.jar");
  public static final Path SAMPLE_JAR = property("sample.jar");

  /** A class path of the package targets alone: no test, agent class or library. */
  public static final Path TARGETS = copyTargets();

  private Built() {}

  /** A new directory under target/forks, kept so that a failure can be looked into. */
  public static Path newDirectory(String prefix) {
    try {
      Path forks = Files.createDirectories(Path.of("target", "forks").toAbsolutePath());
      return Files.createTempDirectory(forks, prefix + "-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path property(String name) {
    return Path.of(System.getProperty(name)).toAbsolutePath().normalize();
  }

  private static Path copyTargets() {
    Path classes = Path.of("target", "test-classes");
    Path copy = newDirectory("targets");
    try (Stream<Path> files = Files.walk(classes.resolve("targets"))) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(classes.relativize(file)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return copy;
  }
}
