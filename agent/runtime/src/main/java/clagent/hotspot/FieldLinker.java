package clagent.hotspot;

import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Finds a static field as a method handle's lookup does. The field's type is given as a descriptor,
 * so no class is loaded.
 */
record FieldLinker(Constructor<?> memberName, InternalField type, Method resolve, Method offset) {
  private static final byte GET_STATIC = 2;
  private static final int TRUSTED = -1;

  /** Null where the JDK has changed. */
  static @Nullable FieldLinker create() {
    try {
      Class<?> member = Class.forName("java.lang.invoke.MemberName");
      Class<?> natives = Class.forName("java.lang.invoke.MethodHandleNatives");
      InternalField type = InternalField.of(Feature.EARLY_READS, member, Object.class, "type");
      Constructor<?> constructor =
          member.getDeclaredConstructor(Class.class, String.class, Class.class, byte.class);
      constructor.setAccessible(true);
      return new FieldLinker(
          constructor,
          type,
          Access.method(natives, "resolve", member, Class.class, int.class, boolean.class),
          Access.method(natives, "staticFieldOffset", member));
    } catch (ReflectiveOperationException | RuntimeException changed) {
      Feature.EARLY_READS.turnOff(changed.toString());
      return null;
    }
  }

  /** The descriptor is among the class's constants, and is the one that resolves. -1 for none. */
  long offsetOf(Class<?> owner, String name, char firstLetter) {
    try {
      for (String descriptor : ConstantPools.textsOf(owner)) {
        if (!descriptor.isEmpty() && descriptor.charAt(0) == firstLetter) {
          Object member = memberName.newInstance(owner, name, Object.class, GET_STATIC);
          type.write(member, descriptor);
          Object resolved = resolve.invoke(null, member, null, TRUSTED, true);
          if (resolved != null && declares(owner, resolved)) {
            return (Long) offset.invoke(null, resolved);
          }
        }
      }
      return -1;
    } catch (ReflectiveOperationException changed) {
      Feature.EARLY_READS.turnOff(changed.toString());
      return -1;
    }
  }

  /** A supertype's field of that name has its offset in another Class object. */
  private static boolean declares(Class<?> owner, Object resolved) {
    return ((Member) resolved).getDeclaringClass() == owner;
  }
}
