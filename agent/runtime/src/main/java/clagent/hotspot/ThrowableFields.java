package clagent.hotspot;

import org.jspecify.annotations.Nullable;

/** Reads an exception's fields, since the program can override their getters. */
public final class ThrowableFields {
  private static final InternalField MESSAGE = field(String.class, "detailMessage");
  private static final InternalField CAUSE = field(Throwable.class, "cause");
  private static final InternalField BACKTRACE = field(Object.class, "backtrace");
  private static final InternalField DEPTH = field(int.class, "depth");

  private ThrowableFields() {}

  public static @Nullable String messageOf(Throwable thrown) {
    return (String) MESSAGE.read(thrown);
  }

  @SuppressWarnings("ReferenceEquality") // A throwable with no cause yet holds itself.
  public static @Nullable Throwable causeOf(Throwable thrown) {
    Throwable cause = (Throwable) CAUSE.read(thrown);
    return cause == thrown ? null : cause;
  }

  /** The stack that the JVM captured, read through a plain Throwable. */
  public static StackTraceElement[] stackOf(Throwable thrown) {
    Object backtrace = DEPTH.exists() ? BACKTRACE.read(thrown) : null;
    if (backtrace == null) {
      return new StackTraceElement[0];
    }
    Throwable plain = new Throwable();
    BACKTRACE.write(plain, backtrace);
    DEPTH.writeInt(plain, DEPTH.readInt(thrown));
    return plain.getStackTrace();
  }

  private static InternalField field(Class<?> type, String name) {
    return InternalField.of(Feature.FAILURE_DETAILS, Throwable.class, type, name);
  }
}
