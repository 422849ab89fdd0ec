package clagent.jfr;

import clagent.classes.Fields;
import java.util.ArrayList;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * JFR ends all recordings in a shutdown hook that races the program's. This takes that hook over.
 */
public final class JfrShutdown {
  private JfrShutdown() {}

  /** Unregisters the hook; the caller must start it once the program's hooks have ended. */
  public static @Nullable Thread takeHook() throws ReflectiveOperationException {
    Class<?> registry = Class.forName("java.lang.ApplicationShutdownHooks");
    Map<?, ?> hooks = Objects.requireNonNull(Fields.staticOf(registry, "hooks", Map.class));
    for (Object hook : new ArrayList<>(hooks.keySet())) {
      if (hook instanceof Thread thread && thread.getName().equals("JFR Shutdown Hook")) {
        Runtime.getRuntime().removeShutdownHook(thread);
        return thread;
      }
    }
    return null;
  }
}
