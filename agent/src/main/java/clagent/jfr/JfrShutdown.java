package clagent.jfr;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Map;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/**
 * JFR ends all recordings in a shutdown hook that races the program's. This takes that hook over.
 */
public final class JfrShutdown {
  private JfrShutdown() {}

  /** Unregisters the hook; the caller must start it once the program's hooks have ended. */
  public static @Nullable Thread takeHook() throws ReflectiveOperationException {
    Class<?> registry = Class.forName("java.lang.ApplicationShutdownHooks");
    Unsafe unsafe = Unsafe.getUnsafe();
    Field field = registry.getDeclaredField("hooks");
    Map<?, ?> hooks =
        (Map<?, ?>)
            unsafe.getReference(unsafe.staticFieldBase(field), unsafe.staticFieldOffset(field));
    for (Object hook : new ArrayList<>(hooks.keySet())) {
      if (hook instanceof Thread thread && thread.getName().equals("JFR Shutdown Hook")) {
        Runtime.getRuntime().removeShutdownHook(thread);
        return thread;
      }
    }
    return null;
  }
}
