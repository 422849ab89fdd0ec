package clagent.hotspot;

import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/**
 * Reads the static fields of an unfinished class; reflection would load the type of each. HotSpot
 * keeps them in the Class object.
 */
public final class StaticFields {
  private static final Unsafe UNSAFE = InternalField.UNSAFE;

  /** For the check. */
  private static final class Specimen {
    @SuppressWarnings("UnusedVariable")
    static @Nullable Object empty;

    @SuppressWarnings("UnusedVariable")
    static final Object FULL = new Object();
  }

  /** Null while Unsafe finds a static field by its name, which ends with JDK 26 (JDK-8361300). */
  private static final @Nullable FieldLinker LINKER = findsByName() ? null : FieldLinker.create();

  static {
    try {
      Classes.initialize(Specimen.class);
      if (!isDefault(Specimen.class, "empty", 'L') || isDefault(Specimen.class, "FULL", 'L')) {
        Feature.EARLY_READS.turnOff("static fields cannot be read");
      }
    } catch (RuntimeException | LinkageError | InternalError changed) {
      Feature.EARLY_READS.turnOff(changed.toString());
    }
  }

  private StaticFields() {}

  /** Whether it is known to hold null or zero, given the first letter of its descriptor. */
  public static boolean isDefault(Class<?> owner, String name, char type) {
    long offset =
        !Feature.EARLY_READS.isOn()
            ? -1
            : LINKER == null
                ? UNSAFE.objectFieldOffset(owner, name)
                : LINKER.offsetOf(owner, name, type);
    return offset >= 0
        && switch (type) {
          case 'L', '[' -> UNSAFE.getReference(owner, offset) == null;
          case 'J', 'D' -> UNSAFE.getLong(owner, offset) == 0;
          case 'I', 'F' -> UNSAFE.getInt(owner, offset) == 0;
          case 'S', 'C' -> UNSAFE.getShort(owner, offset) == 0;
          default -> UNSAFE.getByte(owner, offset) == 0;
        };
  }

  private static boolean findsByName() {
    try {
      return UNSAFE.objectFieldOffset(Specimen.class, "empty") >= 0;
    } catch (RuntimeException | InternalError refused) {
      return false;
    }
  }
}
