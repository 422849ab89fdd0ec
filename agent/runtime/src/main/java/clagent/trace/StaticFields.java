package clagent.trace;

import clagent.weave.InitCode;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstantPool;
import org.jspecify.annotations.Nullable;

/** Reads the static fields of an unfinished class. Reflection would load the type of each. */
final class StaticFields {
  private static final Unsafe UNSAFE = Unsafe.getUnsafe();

  private StaticFields() {}

  /** Null where another agent has moved the constants. */
  static @Nullable String nameOf(Class<?> owner, InitCode.Field field) {
    ConstantPool pool = SharedSecrets.getJavaLangAccess().getConstantPool(owner);
    int index = field.nameIndex();
    if (index >= pool.getSize() || pool.getTagAt(index) != ConstantPool.Tag.UTF8) {
      return null;
    }
    String name = pool.getUTF8At(index);
    return name.hashCode() == field.nameHash() ? name : null;
  }

  /** Whether it holds null or zero, as preparation left it. HotSpot keeps statics in the Class. */
  static boolean isDefault(Class<?> owner, String name, char type) {
    long offset = UNSAFE.objectFieldOffset(owner, name);
    return switch (type) {
      case 'L', '[' -> UNSAFE.getReference(owner, offset) == null;
      case 'J', 'D' -> UNSAFE.getLong(owner, offset) == 0;
      case 'I', 'F' -> UNSAFE.getInt(owner, offset) == 0;
      case 'S', 'C' -> UNSAFE.getShort(owner, offset) == 0;
      default -> UNSAFE.getByte(owner, offset) == 0;
    };
  }
}
