package clagent.weave;

import clagent.classfile.ClassFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class with its hooks. */
public final class Woven {
  public final byte[] bytes;

  /** The initializer as it was, where {@link Splice} changed that and nothing else. */
  final @Nullable PlainCode spliced;

  private final ClassFile original;
  private final List<HookedMethod> advised;

  Woven(ClassFile original, byte[] bytes, PlainCode spliced) {
    this(original, bytes, spliced, List.of());
  }

  Woven(ClassFile original, byte[] bytes, List<HookedMethod> advised) {
    this(original, bytes, null, advised);
  }

  private Woven(
      ClassFile original, byte[] bytes, @Nullable PlainCode spliced, List<HookedMethod> advised) {
    this.advised = advised;
    this.original = original;
    this.bytes = bytes;
    this.spliced = spliced;
  }

  @SuppressWarnings("ReferenceEquality") // A record's equals would link an invokedynamic.
  public boolean hooks(Target target) {
    for (int i = 0; i < advised.size(); i++) {
      if (advised.get(i).target() == target) {
        return true;
      }
    }
    return false;
  }

  /** What the woven code says. A splice only moves the initializer, so it is not parsed again. */
  public ClassFile.Code code() {
    return spliced != null ? original.code(spliced.shift()) : new ClassFile(bytes).code();
  }
}
