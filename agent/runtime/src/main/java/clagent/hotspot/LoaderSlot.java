package clagent.hotspot;

import java.util.Objects;
import jdk.internal.loader.ClassLoaderValue;
import org.jspecify.annotations.Nullable;

/**
 * A value stored in a loader itself: no weak map to clean, and no call of the loader's hashCode.
 */
public final class LoaderSlot<V> {
  static {
    try {
      LoaderSlot<String> slot = new LoaderSlot<>();
      ClassLoader own = Objects.requireNonNull(LoaderSlot.class.getClassLoader());
      slot.putIfAbsent(own, "");
      slot.get(own);
      LoaderFields.application();
    } catch (LinkageError changed) {
      Feature.TRACING.turnOff(changed.toString());
    }
  }

  private final ClassLoaderValue<V> value = new ClassLoaderValue<>();

  public @Nullable V get(ClassLoader loader) {
    return value.get(loader);
  }

  /** Returns the value that was there, or null. */
  public @Nullable V putIfAbsent(ClassLoader loader, V given) {
    return value.putIfAbsent(loader, given);
  }
}
