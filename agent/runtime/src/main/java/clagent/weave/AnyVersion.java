package clagent.weave;

import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.Opcodes;

/** ASM refuses a version newer than itself, though it copies what it does not know as bytes. */
public final class AnyVersion {
  private static final int MAJOR = 6;

  private AnyVersion() {}

  static ClassReader reader(byte[] bytes) {
    return new ClassReader(readable(bytes));
  }

  public static byte[] readable(byte[] bytes) {
    byte[] known = bytes;
    if (bytes[MAJOR] != 0 || (bytes[MAJOR + 1] & 0xFF) > Opcodes.V17) {
      known = bytes.clone();
      known[MAJOR] = 0;
      known[MAJOR + 1] = Opcodes.V17;
    }
    return known;
  }

  static byte[] restore(byte[] written, byte[] original) {
    System.arraycopy(original, MAJOR, written, MAJOR, 2);
    return written;
  }
}
