package clagent.weave;

import clagent.weave.Site.Op;
import java.util.Arrays;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/** Finds the sites in a class's code. ASM's visitors give no bytecode index, and cost far more. */
final class CodeScanner {
  private static final int LDC_W = 19;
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
  private final ClassUses uses;
  private final int self;
  private final int[] statics;
  private final Sites.Builder sites = new Sites.Builder();

  CodeScanner(Pool pool, ClassUses uses, int self, int[] statics) {
    this.pool = pool;
    this.uses = uses;
    this.self = self;
    this.statics = statics;
  }

  /** Scans the instructions of one method, given where it and its code start. */
  void scan(int method, int start, int length, @Nullable PlainCode spliced) {
    byte[] bytes = pool.bytes;
    sites.beginMethod();
    int index = 0;
    while (index < length) {
      int opcode = bytes[start + index] & 0xFF;
      if (opcode >= Opcodes.GETSTATIC || opcode == Opcodes.LDC || opcode == LDC_W) {
        instruction(opcode, spliced == null ? index : spliced.moved(index), start + index + 1);
      }
      index += size(pool, opcode, index, start + index, length);
    }
    sites.endMethod(pool, method);
  }

  int[] sites() {
    return sites.build();
  }

  private void instruction(int opcode, int index, int operand) {
    switch (opcode) {
      case Opcodes.NEW -> type(index, Op.NEW, pool.u2(operand));
      case Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY -> type(index, Op.NEW_ARRAY, pool.u2(operand));
      case Opcodes.CHECKCAST, Opcodes.INSTANCEOF -> type(index, Op.TYPE_CHECK, pool.u2(operand));
      case Opcodes.LDC -> constant(index, pool.bytes[operand] & 0xFF);
      case LDC_W -> constant(index, pool.u2(operand));
      case Opcodes.GETSTATIC -> member(index, Op.GET_STATIC, pool.u2(operand));
      case Opcodes.PUTSTATIC -> member(index, Op.PUT_STATIC, pool.u2(operand));
      case Opcodes.INVOKESTATIC -> member(index, Op.INVOKE_STATIC, pool.u2(operand));
      case Opcodes.INVOKEVIRTUAL, Opcodes.INVOKESPECIAL -> call(index, pool.u2(operand));
      case Opcodes.INVOKEDYNAMIC -> sites.add(index, Op.LINK, 0, 0, 0);
      default -> {}
    }
  }

  private void type(int index, Op op, int type) {
    uses.mark(type);
    if (type != self) {
      sites.add(index, op, type, pool.classHash(type), 0);
    }
  }

  private void constant(int index, int constant) {
    int tag = pool.tag(constant);
    if (tag == Pool.CLASS) {
      type(index, Op.CLASS_LITERAL, constant);
    } else if (tag > Pool.INTERFACE_METHOD_REF) {
      sites.add(index, Op.LINK, 0, 0, 0);
    }
  }

  private void member(int index, Op op, int reference) {
    int owner = pool.first(reference);
    int nameAndType = pool.second(reference);
    int member = pool.memberHash(pool.first(nameAndType), pool.second(nameAndType));
    // A class's own members start nothing, but a field that it inherits from an interface can.
    if (owner != self || Arrays.binarySearch(statics, member) < 0) {
      sites.add(index, op, owner, pool.classHash(owner), member);
    }
  }

  private void call(int index, int reference) {
    if (pool.is(pool.first(pool.second(reference)), "loadClass")) {
      int owner = pool.first(reference);
      sites.add(index, Op.LOAD_CLASS, owner, pool.classHash(owner), 0);
    }
  }

  /** The length of the instruction at this index of the code, and this position in the file. */
  static int size(Pool pool, int opcode, int index, int at, int codeLength) {
    int size = LENGTHS[opcode];
    return size > 0 ? size : varyingLength(pool, opcode, index, at, codeLength);
  }

  private static int varyingLength(Pool pool, int opcode, int index, int at, int codeLength) {
    if (opcode == WIDE) {
      return (pool.bytes[at + 1] & 0xFF) == Opcodes.IINC ? 6 : 4;
    }
    int head = 4 - (index & 3);
    long length =
        opcode == Opcodes.TABLESWITCH
            ? head + 12 + 4 * ((long) pool.u4(at + head + 8) - pool.u4(at + head + 4) + 1)
            : head + 8 + 8 * (long) pool.u4(at + head + 4);
    if (length <= 0 || length > codeLength) {
      throw new IllegalArgumentException("a switch runs past its method");
    }
    return (int) length;
  }
}
