package clagent.hotspot;

import java.lang.invoke.MethodHandles;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/**
 * A private field of one of the JDK's classes, whose name and type have been checked. Where the
 * check failed, it reads as null or 0. It is a record so that the JIT takes its offset as a
 * constant.
 */
record InternalField(long offset) {
  static final Unsafe UNSAFE = Unsafe.getUnsafe();
  static final InternalField ABSENT = new InternalField(-1);

  /** The first of these names that the class has with this type. */
  static InternalField of(
      Feature feature, @Nullable Class<?> owner, @Nullable Class<?> type, String... names) {
    if (owner != null && type != null) {
      for (String name : names) {
        try {
          Access.open(owner);
          // Reflection hides many of these fields; a lookup does not, and matches the type too.
          MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
              .findVarHandle(owner, name, type);
          return new InternalField(UNSAFE.objectFieldOffset(owner, name));
        } catch (ReflectiveOperationException
            | RuntimeException
            | LinkageError
            | InternalError absent) {
          // A later name may fit.
        }
      }
    }
    feature.turnOff(
        "no field "
            + (owner == null ? "" : owner.getName() + ".")
            + names[0]
            + " of the expected type");
    return ABSENT;
  }

  boolean exists() {
    return offset >= 0;
  }

  @Nullable Object read(Object holder) {
    return exists() ? UNSAFE.getReference(holder, offset) : null;
  }

  int readInt(Object holder) {
    return exists() ? UNSAFE.getInt(holder, offset) : 0;
  }

  long readLong(Object holder) {
    return exists() ? UNSAFE.getLong(holder, offset) : 0;
  }

  void write(Object holder, Object value) {
    if (exists()) {
      UNSAFE.putReference(holder, offset, value);
    }
  }

  void writeInt(Object holder, int value) {
    if (exists()) {
      UNSAFE.putInt(holder, offset, value);
    }
  }
}
