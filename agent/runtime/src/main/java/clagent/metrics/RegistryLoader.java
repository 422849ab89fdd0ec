package clagent.metrics;

import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Links the meters to the program's Micrometer. It holds that loader, so only that may hold it. */
final class RegistryLoader extends MetersLoader {
  private final @Nullable ClassLoader micrometer;

  RegistryLoader(@Nullable ClassLoader micrometer) {
    super("cl-agent-registry");
    this.micrometer = micrometer;
  }

  @Override
  @Nullable InputStream original(String name, String file) {
    return name.startsWith(METERS) ? getParent().getResourceAsStream(file) : null;
  }

  @Override
  Class<?> shared(String name) throws ClassNotFoundException {
    return name.startsWith(MICROMETER)
        ? Class.forName(name, false, micrometer)
        : super.shared(name);
  }
}
