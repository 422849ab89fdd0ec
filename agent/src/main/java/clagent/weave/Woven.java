package clagent.weave;

/**
 * A class with its hooks.
 *
 * @param spliced whether all that changed is the initializer, by {@link Splice}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Woven(ClassFile original, byte[] bytes, boolean spliced) {
  /** What the woven code says. A splice only moves the initializer, so it is not parsed again. */
  public ClassFile.Code code() {
    return spliced ? original.code(SplicedCode.PROLOGUE) : new ClassFile(bytes).code();
  }
}
