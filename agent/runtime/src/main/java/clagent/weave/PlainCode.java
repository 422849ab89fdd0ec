package clagent.weave;

import clagent.classfile.Instructions;
import clagent.classfile.Pool;
import clagent.classfile.Shift;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/**
 * An initializer's code that can be moved as it is: it has one return, and no jump over that. So it
 * is with javac's, which return at their end, and with proxies', whose handlers follow. Positions
 * are in the class file.
 *
 * @param body the length of the instructions before the return
 * @param handlers where the instructions end, and the exception table starts
 * @param attributes where the first attribute starts
 * @param end where the last attribute ends
 */
record PlainCode(
    int maxStack, int maxLocals, int start, int body, int handlers, int attributes, int end) {

  static final PlainCode EMPTY = new PlainCode(0, 0, 0, 0, 1, 0, 0);

  /** So that two more can be reached by an index of one byte. */
  private static final int MAX_LOCALS = 254;

  /** Of instructions, stack and handlers: what leaves room for ours. */
  private static final int MAX_COUNT = 0xFF00;

  /** The attributes of code whose positions we know how to move. */
  enum Table {
    FRAMES("StackMapTable", 0),
    LINES("LineNumberTable", 4),
    VARIABLES("LocalVariableTable", 10),
    VARIABLE_TYPES("LocalVariableTypeTable", 10);

    private static final Table[] ALL = values();

    private final String attribute;
    final int rowSize;

    Table(String attribute, int rowSize) {
      this.attribute = attribute;
      this.rowSize = rowSize;
    }

    /** The table that starts at this position; null for another attribute, or a wrong length. */
    static @Nullable Table at(Pool pool, int at) {
      for (Table table : ALL) {
        if (pool.is(pool.u2(at), table.attribute)) {
          int length = pool.u4(at + 2);
          boolean fits = table == FRAMES || length == 2 + table.rowSize * pool.u2(at + 6);
          return length >= 2 && fits ? table : null;
        }
      }
      return null;
    }
  }

  /**
   * Reads the Code attribute whose content starts at the given position; null if it is not plain.
   */
  static @Nullable PlainCode read(Pool pool, int code) {
    int start = code + 8;
    int length = pool.u4(code + 4);
    if (length < 1
        || Math.max(length, pool.u2(code)) > MAX_COUNT
        || pool.u2(code + 2) > MAX_LOCALS) {
      return null;
    }
    int handlers = start + length;
    int attributes = handlers + 2 + 8 * pool.u2(handlers) + 2;
    int at = attributes;
    int stackMaps = 0;
    for (int left = pool.u2(attributes - 2); left > 0; left--, at += 6 + pool.u4(at + 2)) {
      Table table = Table.at(pool, at);
      if (table == null) {
        return null;
      }
      stackMaps += table == Table.FRAMES ? 1 : 0;
    }
    // From version 51 on, code with no frame has no jump and no handler, and so only one return.
    boolean straight = stackMaps == 0 && pool.u2(6) >= Opcodes.V1_7;
    boolean endsInReturn = pool.bytes[handlers - 1] == (byte) Opcodes.RETURN;
    int body =
        straight && endsInReturn ? length - 1 : onlyReturn(new Instructions(pool, code), length);
    boolean plain =
        at == code + pool.u4(code - 4)
            && stackMaps <= 1
            && pool.u2(handlers) <= MAX_COUNT
            && body >= 0;
    return plain
        ? new PlainCode(pool.u2(code), pool.u2(code + 2), start, body, handlers, attributes, at)
        : null;
  }

  /** The index of the return; -1 if there are several, or a jump may pass over it. */
  private static int onlyReturn(Instructions code, int length) {
    int found = -1;
    boolean jumps = false;
    while (code.next()) {
      int opcode = code.opcode();
      if (opcode == Opcodes.RETURN) {
        if (found >= 0) {
          return -1;
        }
        found = code.index();
      }
      jumps |=
          (opcode >= Opcodes.IFEQ && opcode <= Opcodes.LOOKUPSWITCH) || opcode >= Opcodes.IFNULL;
    }
    return code.index() == length && (found == length - 1 || !jumps) ? found : -1;
  }

  /** Where the instruction at this index is once the code is spliced. */
  int moved(int index) {
    if (index > handlers - start) {
      throw new IllegalArgumentException("an index runs past its method");
    }
    return shift().moved(index);
  }

  Shift shift() {
    return new Shift(SplicedCode.PROLOGUE, body, SplicedCode.EXIT_CALL);
  }
}
