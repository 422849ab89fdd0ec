package clagent.classes;

import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/** Reads fields whose getters the program can override, or a security manager would check. */
public final class Fields {
  private static final Unsafe UNSAFE = Unsafe.getUnsafe();
  private static final long CLASS_LOADER = offset(Class.class, "classLoader");
  private static final long NAME = offset(ClassLoader.class, "name");
  private static final long PARENT = offset(ClassLoader.class, "parent");
  private static final long LOCKS = offset(ClassLoader.class, "parallelLockMap");
  private static final long CONTEXT = offset(Thread.class, "contextClassLoader");
  private static final long MESSAGE = offset(Throwable.class, "detailMessage");
  private static final long CAUSE = offset(Throwable.class, "cause");
  private static final long BACKTRACE = offset(Throwable.class, "backtrace");
  private static final long DEPTH = offset(Throwable.class, "depth");

  /** From JDK 22 on, a frame's getDescriptor loads the classes that it names. */
  private static final long DESCRIPTOR =
      Runtime.version().feature() < 22 ? -1 : offset(frameClass(), "type");

  private Fields() {}

  static String descriptorOf(StackWalker.StackFrame frame) {
    String unused = frame.getMethodName(); // Has the JVM fill in the descriptor too.
    return DESCRIPTOR >= 0 && UNSAFE.getReference(frame, DESCRIPTOR) instanceof String descriptor
        ? descriptor
        : frame.getDescriptor();
  }

  public static @Nullable ClassLoader loaderOf(Class<?> type) {
    return (ClassLoader) UNSAFE.getReference(type, CLASS_LOADER);
  }

  public static @Nullable ClassLoader contextLoaderOf(Thread thread) {
    return (ClassLoader) UNSAFE.getReference(thread, CONTEXT);
  }

  /** Whether initialization has ended well, by the JVM's own state. */
  public static boolean isInitialized(Class<?> type) {
    return !UNSAFE.shouldBeInitialized(type);
  }

  public static @Nullable String messageOf(Throwable thrown) {
    return (String) UNSAFE.getReference(thrown, MESSAGE);
  }

  @SuppressWarnings("ReferenceEquality") // A throwable with no cause yet holds itself.
  public static @Nullable Throwable causeOf(Throwable thrown) {
    Throwable cause = (Throwable) UNSAFE.getReference(thrown, CAUSE);
    return cause == thrown ? null : cause;
  }

  /** The stack that the JVM captured, read through a plain Throwable. */
  public static StackTraceElement[] stackOf(Throwable thrown) {
    Object backtrace = UNSAFE.getReference(thrown, BACKTRACE);
    if (backtrace == null) {
      return new StackTraceElement[0];
    }
    Throwable plain = new Throwable();
    UNSAFE.putReference(plain, BACKTRACE, backtrace);
    UNSAFE.putInt(plain, DEPTH, UNSAFE.getInt(thrown, DEPTH));
    return plain.getStackTrace();
  }

  /** A static field of the JDK's. HotSpot keeps statics in the Class. */
  public static <T> @Nullable T staticOf(Class<?> owner, String field, Class<T> type) {
    return type.cast(UNSAFE.getReference(owner, offset(owner, field)));
  }

  static @Nullable String nameOf(ClassLoader loader) {
    return (String) UNSAFE.getReference(loader, NAME);
  }

  static @Nullable ClassLoader parentOf(ClassLoader loader) {
    return (ClassLoader) UNSAFE.getReference(loader, PARENT);
  }

  static boolean isParallelCapable(ClassLoader loader) {
    return UNSAFE.getReference(loader, LOCKS) != null;
  }

  private static Class<?> frameClass() {
    return Class.forName(Object.class.getModule(), "java.lang.StackFrameInfo");
  }

  private static long offset(Class<?> owner, String field) {
    return UNSAFE.objectFieldOffset(owner, field);
  }
}
