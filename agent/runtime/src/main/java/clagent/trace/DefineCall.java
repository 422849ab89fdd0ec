package clagent.trace;

import clagent.classes.Jdk;
import clagent.hotspot.Classes;
import clagent.weave.Point;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The arguments of one of the JDK's four ways to define a class. */
record DefineCall(
    @Nullable ClassLoader loader,
    @Nullable String name,
    ByteBuffer bytes,
    @Nullable ProtectionDomain domain,
    boolean generated,
    boolean hidden) {

  /** MethodHandleNatives.Constants.HIDDEN_CLASS. */
  private static final int HIDDEN_CLASS = 2;

  /**
   * Null for a call that is none of our business, or that the JDK is about to reject or pass on.
   */
  static @Nullable DefineCall of(Point point, @Nullable Object subject, @Nullable Object[] args) {
    if (point == Point.DEFINE_GENERATED) {
      return generated(args[0], args[1], args[2], false);
    } else if (point == Point.DEFINE_BY_LOOKUP) {
      boolean hidden = (number(args[6]) & HIDDEN_CLASS) != 0;
      return args[1] instanceof Class<?> host && Jdk.owns(host) && Classes.loaderOf(host) == null
          ? null // The JDK's lambda forms: thousands, and no class of the program's.
          : generated(args[0], args[2], args[3], hidden);
    }
    ByteBuffer bytes;
    if (args[1] instanceof byte[] array) {
      int offset = number(args[2]);
      int length = number(args[3]);
      if (offset < 0 || length < 0 || length > array.length - offset) {
        return null;
      }
      bytes = ByteBuffer.wrap(array, offset, length);
    } else if (args[1] instanceof ByteBuffer buffer && buffer.isDirect()) {
      bytes = buffer;
    } else {
      return null;
    }
    ProtectionDomain domain = (ProtectionDomain) args[args.length - 1];
    return new DefineCall((ClassLoader) subject, (String) args[0], bytes, domain, false, false);
  }

  int length() {
    return bytes.remaining();
  }

  long checksum() {
    CRC32 crc = new CRC32();
    crc.update(bytes.duplicate());
    return crc.getValue();
  }

  private static @Nullable DefineCall generated(
      @Nullable Object loader, @Nullable Object name, @Nullable Object bytes, boolean hidden) {
    return bytes instanceof byte[] array
        ? new DefineCall(
            (ClassLoader) loader,
            name instanceof String text ? text.replace('/', '.') : null,
            ByteBuffer.wrap(array),
            null,
            true,
            hidden)
        : null;
  }

  private static int number(@Nullable Object boxed) {
    return (Integer) Objects.requireNonNull(boxed);
  }
}
