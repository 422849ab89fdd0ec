package clagent.weave;

import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/**
 * An initializer's code that can be moved as it is: it returns only at its end, and no frame of it
 * names a local variable or a position. Positions are in the class file, and 0 for what is absent.
 *
 * @param body the length of the instructions, without the return
 * @param frames where the content of the StackMapTable starts
 * @param lastFrame the bytecode index of the last frame, or -1
 * @param lines where the LineNumberTable attribute starts
 */
record PlainCode(
    int maxStack,
    int maxLocals,
    int start,
    int body,
    int handlers,
    int frames,
    int framesEnd,
    int lastFrame,
    int lines) {

  static final PlainCode EMPTY = new PlainCode(0, 0, 0, 0, 0, 0, 0, -1, 0);

  /** So that two more can be reached by one-byte instructions. */
  private static final int MAX_LOCALS = 2;

  /**
   * Reads the Code attribute whose content starts at the given position; null if it is not plain.
   */
  static @Nullable PlainCode read(Pool pool, int code) {
    int start = code + 8;
    int body = pool.u4(code + 4) - 1;
    if (body < 0 || body > 0xFF00 || pool.u2(code) > 0xFF00 || pool.u2(code + 2) > MAX_LOCALS) {
      return null;
    }
    int handlers = start + body + 1;
    int at = handlers + 2;
    for (int left = pool.u2(handlers); left > 0; left--, at += 8) {
      if (pool.u2(at + 2) > body || pool.u2(handlers) > 0xFF00) {
        return null;
      }
    }
    int frames = 0;
    int framesEnd = 0;
    int lines = 0;
    int attributes = pool.u2(at);
    for (at += 2; attributes > 0; attributes--, at += 6 + pool.u4(at + 2)) {
      int length = pool.u4(at + 2);
      if (frames == 0 && length >= 2 && pool.is(pool.u2(at), "StackMapTable")) {
        frames = at + 6;
        framesEnd = frames + length;
      } else if (lines == 0
          && pool.is(pool.u2(at), "LineNumberTable")
          && length == 2 + 4 * pool.u2(at + 6)) {
        lines = at;
      } else if (length != 2 || !pool.is(pool.u2(at), "LocalVariableTable")) {
        return null; // An empty table of variables, as some compilers write, is left out.
      }
    }
    int lastFrame = frames == 0 ? -1 : lastFrame(pool, frames, framesEnd);
    // From version 51 on, code with no frame has no branch, and so only one return.
    boolean straight = frames == 0 && pool.u2(6) >= Opcodes.V1_7;
    boolean plain =
        at == code + pool.u4(code - 4)
            && pool.bytes[start + body] == (byte) Opcodes.RETURN
            && (frames == 0 || (lastFrame >= 0 && lastFrame <= body))
            && (straight || returnsOnce(pool, start, body));
    return plain
        ? new PlainCode(
            pool.u2(code),
            pool.u2(code + 2),
            start,
            body,
            handlers,
            frames,
            framesEnd,
            lastFrame,
            lines)
        : null;
  }

  /**
   * The index of the last frame, or -1 unless each keeps the locals of the one before (JVMS 4.7.4).
   */
  private static int lastFrame(Pool pool, int frames, int end) {
    int index = -1;
    int at = frames + 2;
    for (int left = pool.u2(frames); left > 0; left--) {
      int type = pool.bytes[at++] & 0xFF;
      boolean extended = type == 247 || type == 251;
      if (type > 127 && !extended) {
        return -1;
      }
      index += 1 + (extended ? pool.u2(at) : type & 63);
      at += extended ? 2 : 0;
      if (type >= 64 && type != 251) { // One item on the stack; a tag past Object holds a position.
        int tag = pool.bytes[at] & 0xFF;
        if (tag > Pool.CLASS) {
          return -1;
        }
        at += tag == Pool.CLASS ? 3 : 1;
      }
    }
    return at == end && pool.u2(frames) <= 0xFF00 ? index : -1;
  }

  private static boolean returnsOnce(Pool pool, int start, int body) {
    int index = 0;
    while (index < body) {
      int opcode = pool.bytes[start + index] & 0xFF;
      if (opcode == Opcodes.RETURN) {
        return false;
      }
      index += CodeScanner.size(pool, opcode, index, start + index, body);
    }
    return index == body;
  }
}
