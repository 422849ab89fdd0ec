package clagent.hotspot;

import org.jspecify.annotations.Nullable;

/** What a stack frame holds and does not give, or gives only by loading classes. */
public final class FrameFields {
  /** From JDK 22 on, a frame's getDescriptor loads the classes that it names. */
  private static final InternalField DESCRIPTOR =
      Runtime.version().feature() < 22
          ? InternalField.ABSENT
          : InternalField.of(
              Feature.TRACING, Access.jdkClass("java.lang.StackFrameInfo"), Object.class, "type");

  private static final InternalField CLASS =
      InternalField.of(
          Feature.THREAD_WAITS, StackTraceElement.class, Class.class, "declaringClassObject");

  private FrameFields() {}

  public static String descriptorOf(StackWalker.StackFrame frame) {
    String unused = frame.getMethodName(); // Has the JVM fill in the descriptor too.
    return DESCRIPTOR.read(frame) instanceof String descriptor ? descriptor : frame.getDescriptor();
  }

  /** Only for a frame from {@link ThreadNatives}: the public methods clear it. */
  public static @Nullable Class<?> classOf(StackTraceElement frame) {
    return (Class<?>) CLASS.read(frame);
  }
}
