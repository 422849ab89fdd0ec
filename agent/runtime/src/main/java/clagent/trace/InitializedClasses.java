package clagent.trace;

import clagent.hotspot.Classes;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Remembers initialized classes, since reflective construction is hot and asking the JVM is not
 * free.
 */
final class InitializedClasses {
  private static final int SIZE = 1 << 12;

  /** A racy cache: a miss only costs a native call. */
  private static final @Nullable Entry[] KNOWN = new Entry[SIZE];

  private static final class Entry extends WeakReference<Object> {
    Entry(Class<?> type) {
      super(type);
    }
  }

  private InitializedClasses() {}

  static boolean contains(Class<?> type) {
    Entry entry = KNOWN[type.hashCode() & (SIZE - 1)];
    return (entry != null && entry.refersTo(type)) || ask(type, entry);
  }

  private static boolean ask(Class<?> type, @Nullable Entry occupant) {
    boolean initialized = Classes.isInitialized(type);
    if (initialized && (occupant == null || occupant.refersTo(null))) {
      KNOWN[type.hashCode() & (SIZE - 1)] = new Entry(type);
    }
    return initialized;
  }
}
