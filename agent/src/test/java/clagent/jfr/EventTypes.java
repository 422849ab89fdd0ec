package clagent.jfr;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import jdk.jfr.Name;
import net.bytebuddy.pool.TypePool;

/**
 * The names of our event types, read from class files: some of the classes need the agent to load.
 */
final class EventTypes {
  private EventTypes() {}

  static List<String> declared() throws IOException {
    TypePool pool = TypePool.Default.ofSystemLoader();
    try (Stream<Path> files = Files.list(Path.of("target/classes/clagent/jfr"))) {
      return files
          .map(file -> "clagent.jfr." + file.getFileName().toString().replace(".class", ""))
          .map(name -> pool.describe(name).resolve().getDeclaredAnnotations().ofType(Name.class))
          .filter(Objects::nonNull)
          .map(name -> name.load().value())
          .toList();
    }
  }
}
