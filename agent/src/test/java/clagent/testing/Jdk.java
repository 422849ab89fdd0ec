package clagent.testing;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;

/** A JDK under test, and its feature version, such as 17. */
public record Jdk(Path home, int feature) {
  /** Those of the system property test.jdks. */
  public static List<Jdk> all() {
    String homes = System.getProperty("test.jdks", System.getProperty("java.home"));
    return Arrays.stream(homes.split(File.pathSeparator)).map(Path::of).map(Jdk::at).toList();
  }

  /** The JDK that runs the tests, for behaviour that no version changes. */
  public static Jdk current() {
    return at(Path.of(System.getProperty("java.home")));
  }

  /** A JDK or a jlink image. */
  public static Jdk at(Path home) {
    Properties release = new Properties();
    try (Reader reader = Files.newBufferedReader(home.resolve("release"))) {
      release.load(reader);
    } catch (IOException e) {
      throw new UncheckedIOException("not a JDK: " + home, e);
    }
    String version = release.getProperty("JAVA_VERSION").replace("\"", "");
    return new Jdk(home, Runtime.Version.parse(version).feature());
  }

  public String tool(String name) {
    return home.resolve("bin").resolve(name).toString();
  }

  @Override
  public String toString() {
    return "JDK " + feature;
  }
}
