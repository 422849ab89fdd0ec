package clagent.classfile;

import clagent.classfile.Site.Op;
import java.util.Arrays;
import net.bytebuddy.jar.asm.Opcodes;

/** Finds the sites in a class's code. */
final class CodeScanner {
  private static final int LDC_W = 19;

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

  /** Scans one method, given where it is declared. */
  void scan(int method, Instructions code, Shift shift) {
    sites.beginMethod();
    while (code.next()) {
      int opcode = code.opcode();
      if (opcode >= Opcodes.GETSTATIC || opcode == Opcodes.LDC || opcode == LDC_W) {
        instruction(opcode, shift.moved(code.index()), code.constant());
      }
    }
    sites.endMethod(pool, method);
  }

  int[] sites() {
    return sites.build();
  }

  private void instruction(int opcode, int index, int constant) {
    switch (opcode) {
      case Opcodes.NEW -> type(index, Op.NEW, constant);
      case Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY -> type(index, Op.NEW_ARRAY, constant);
      case Opcodes.CHECKCAST, Opcodes.INSTANCEOF -> type(index, Op.TYPE_CHECK, constant);
      case Opcodes.LDC, LDC_W -> constant(index, constant);
      case Opcodes.GETSTATIC -> member(index, Op.GET_STATIC, constant);
      case Opcodes.PUTSTATIC -> member(index, Op.PUT_STATIC, constant);
      case Opcodes.INVOKESTATIC -> member(index, Op.INVOKE_STATIC, constant);
      case Opcodes.INVOKEVIRTUAL, Opcodes.INVOKESPECIAL -> call(index, constant);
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
}
