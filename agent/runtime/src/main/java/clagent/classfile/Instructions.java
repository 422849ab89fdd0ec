package clagent.classfile;

import java.util.Arrays;
import net.bytebuddy.jar.asm.Opcodes;

/** Steps through one method's instructions. ASM's visitors give no index, and cost far more. */
public final class Instructions {
  private static final int WIDE = 196;

  /** The length of each instruction (JVMS 6.5), by opcode; 0 where it varies. */
  private static final byte[] LENGTHS = new byte[202];

  static {
    Arrays.fill(LENGTHS, (byte) 1);
    int[][] runs = { // first opcode, last opcode, length
      {16, 16, 2},
      {17, 17, 3},
      {18, 18, 2},
      {19, 20, 3},
      {21, 25, 2},
      {54, 58, 2},
      {132, 132, 3},
      {153, 168, 3},
      {169, 169, 2},
      {170, 171, 0},
      {178, 184, 3},
      {185, 186, 5},
      {187, 187, 3},
      {188, 188, 2},
      {189, 189, 3},
      {192, 193, 3},
      {196, 196, 0},
      {197, 197, 4},
      {198, 199, 3},
      {200, 201, 5}
    };
    for (int[] run : runs) {
      Arrays.fill(LENGTHS, run[0], run[1] + 1, (byte) run[2]);
    }
  }

  private final Pool pool;
  private final int start;
  private final int length;
  private int index;
  private int following;
  private int opcode;

  /** Stands before the first instruction of the Code attribute whose content starts here. */
  public Instructions(Pool pool, int code) {
    this.pool = pool;
    this.start = code + 8;
    this.length = pool.length(code + 4);
  }

  public boolean next() {
    index = following;
    if (index >= length) {
      return false;
    }
    opcode = pool.bytes[start + index] & 0xFF;
    int size = LENGTHS[opcode];
    following += size > 0 ? size : varyingSize();
    return true;
  }

  public int opcode() {
    return opcode;
  }

  /** The bytecode index; after the last instruction, where that ended. */
  public int index() {
    return index;
  }

  /** The constant that this instruction names. */
  int constant() {
    int operand = start + index + 1;
    return opcode == Opcodes.LDC ? pool.bytes[operand] & 0xFF : pool.u2(operand);
  }

  /** Where the instructions end in the file, and the exception table starts. */
  public int end() {
    return start + length;
  }

  private int varyingSize() {
    int at = start + index;
    if (opcode == WIDE) {
      return (pool.bytes[at + 1] & 0xFF) == Opcodes.IINC ? 6 : 4;
    }
    int head = 4 - (index & 3);
    long size =
        opcode == Opcodes.TABLESWITCH
            ? head + 12 + 4 * ((long) pool.u4(at + head + 8) - pool.u4(at + head + 4) + 1)
            : head + 8 + 8 * (long) pool.u4(at + head + 4);
    if (size <= 0 || size > length) {
      throw new IllegalArgumentException("a switch runs past its method");
    }
    return (int) size;
  }
}
