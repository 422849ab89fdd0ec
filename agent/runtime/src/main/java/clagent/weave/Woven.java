package clagent.weave;

import org.jspecify.annotations.Nullable;

/** A class with its hooks. */
public final class Woven {
  public final byte[] bytes;

  /** The initializer as it was, where {@link Splice} changed that and nothing else. */
  final @Nullable PlainCode spliced;

  private final ClassFile original;

  Woven(ClassFile original, byte[] bytes, @Nullable PlainCode spliced) {
    this.original = original;
    this.bytes = bytes;
    this.spliced = spliced;
  }

  /** What the woven code says. A splice only moves the initializer, so it is not parsed again. */
  public ClassFile.Code code() {
    return spliced != null ? original.code(spliced.shift()) : new ClassFile(bytes).code();
  }
}
