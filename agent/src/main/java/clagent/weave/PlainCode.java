package clagent.weave;

import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/**
 * An initializer's code that can be moved as it is: it returns only at its end, as all that javac
 * writes does. Positions are in the class file, and 0 for what is absent.
 *
 * @param body the length of the instructions, without the return
 * @param attributes where the first attribute starts
 * @param end where the last attribute ends
 */
record PlainCode(
    int maxStack, int maxLocals, int start, int body, int handlers, int attributes, int end) {

  static final PlainCode EMPTY = new PlainCode(0, 0, 0, 0, 0, 0, 0);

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
    int body = pool.u4(code + 4) - 1;
    if (body < 0 || Math.max(body, pool.u2(code)) > MAX_COUNT || pool.u2(code + 2) > MAX_LOCALS) {
      return null;
    }
    int handlers = start + body + 1;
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
    // From version 51 on, code with no frame has no branch, and so only one return.
    boolean straight = stackMaps == 0 && pool.u2(6) >= Opcodes.V1_7;
    boolean plain =
        at == code + pool.u4(code - 4)
            && stackMaps <= 1
            && pool.u2(handlers) <= MAX_COUNT
            && pool.bytes[start + body] == (byte) Opcodes.RETURN
            && (straight || returnsOnce(pool, start, body));
    return plain
        ? new PlainCode(pool.u2(code), pool.u2(code + 2), start, body, handlers, attributes, at)
        : null;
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
