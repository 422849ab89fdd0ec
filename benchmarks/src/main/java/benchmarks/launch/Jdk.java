package benchmarks.launch;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** A JDK to measure on. */
public record Jdk(Path home, Runtime.Version version) {
  public static Jdk at(String home) throws IOException {
    Path file = Path.of(home, "release");
    if (!Files.isRegularFile(file)) {
      throw new Failed(home + " is not the home of a JDK");
    }
    Properties release = new Properties();
    try (Reader reader = Files.newBufferedReader(file)) {
      release.load(reader);
    }
    String version = release.getProperty("JAVA_VERSION").replace("\"", "");
    return new Jdk(Path.of(home).toAbsolutePath(), Runtime.Version.parse(version));
  }

  public String tool(String name) {
    return home.resolve("bin").resolve(name).toString();
  }

  @Override
  public String toString() {
    return "JDK " + version;
  }
}
