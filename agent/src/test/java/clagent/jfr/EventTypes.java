package clagent.jfr;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jdk.jfr.Name;
import net.bytebuddy.description.field.FieldDescription;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.pool.TypePool;

/** Our event types, read from class files: some of the classes need the agent to load. */
final class EventTypes {
  private EventTypes() {}

  static List<String> declared() throws IOException {
    return types().stream()
        .map(type -> type.getDeclaredAnnotations().ofType(Name.class).load().value())
        .toList();
  }

  static List<String> fields() throws IOException {
    return types().stream()
        .flatMap(type -> type.getDeclaredFields().stream())
        .map(FieldDescription::getName)
        .toList();
  }

  private static List<TypeDescription> types() throws IOException {
    TypePool pool = TypePool.Default.ofSystemLoader();
    try (Stream<Path> files = Files.list(Path.of("runtime/target/classes/clagent/jfr"))) {
      return files
          .map(file -> "clagent.jfr." + file.getFileName().toString().replace(".class", ""))
          .map(name -> pool.describe(name).resolve())
          .filter(type -> type.getDeclaredAnnotations().isAnnotationPresent(Name.class))
          .toList();
    }
  }
}
