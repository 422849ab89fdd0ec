package clagent.classfile;

import clagent.classfile.Site.Op;
import java.util.Arrays;
import net.bytebuddy.jar.asm.Opcodes;

/** Reads the {@link InitCode} of a class that has an initializer. */
final class InitScanner {
  private final ClassFile file;
  private final Pool pool;
  private final int self;

  /** For each constant, the last method and opcode that used it: a method lists a use once. */
  private final int[] lastUse;

  private int[] packed = new int[64];
  private int size;
  private boolean inInitializer;

  InitScanner(ClassFile file) {
    this.file = file;
    this.pool = file.pool;
    this.self = pool.u2(file.header + 2);
    this.lastUse = new int[pool.size()];
  }

  InitCode scan() {
    boolean precedesSubtypes = (pool.u2(file.header) & Opcodes.ACC_INTERFACE) == 0;
    for (int method = 0; method < file.methodStarts.length - 1; method++) {
      int at = file.methodStarts[method];
      int access = pool.u2(at);
      precedesSubtypes |= (access & (Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT)) == 0;
      boolean early =
          (access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) != 0
              || pool.is(pool.u2(at + 2), "<init>");
      int code = early ? file.codeOf(method) : 0;
      if (code > 0) {
        method(method, at, new Instructions(pool, code));
      }
    }
    int[] methods = Arrays.copyOf(packed, size);
    size = 0;
    fields();
    return new InitCode(methods, Arrays.copyOf(packed, size), precedesSubtypes);
  }

  private void method(int method, int declaration, Instructions code) {
    inInitializer = pool.is(pool.u2(declaration + 2), "<clinit>");
    int header = size;
    add(0);
    add(0);
    while (code.next()) {
      if (code.opcode() >= Opcodes.GETSTATIC && code.opcode() <= Opcodes.NEW) {
        instruction(method, code.opcode(), code.constant());
      }
    }
    packed[header + 1] = (size - header - 2) / InitCode.USE;
    if (packed[header + 1] == 0) {
      size = header;
    } else {
      packed[header] = pool.memberHash(pool.u2(declaration + 2), pool.u2(declaration + 4));
    }
  }

  @SuppressWarnings("EnumOrdinal") // Unpacked in InitCode.
  private void instruction(int method, int opcode, int constant) {
    Op op =
        switch (opcode) {
          case Opcodes.NEW -> Op.NEW;
          case Opcodes.GETSTATIC -> Op.GET_STATIC;
          case Opcodes.PUTSTATIC -> Op.PUT_STATIC;
          case Opcodes.INVOKESTATIC, Opcodes.INVOKESPECIAL, Opcodes.INVOKEVIRTUAL ->
              Op.INVOKE_STATIC;
          default -> null;
        };
    if (op == null || lastUse[constant] == (method << 8 | opcode)) {
      return;
    }
    lastUse[constant] = method << 8 | opcode;
    int owner = op == Op.NEW ? constant : pool.first(constant);
    boolean matters =
        owner == self
            ? op != Op.NEW && (op != Op.PUT_STATIC || !inInitializer)
            : opcode != Opcodes.INVOKEVIRTUAL && !pool.startsWith(pool.first(owner), "java/");
    if (matters) {
      boolean onInstance = op == Op.INVOKE_STATIC && opcode != Opcodes.INVOKESTATIC;
      int nameAndType = op == Op.NEW ? 0 : pool.second(constant);
      add(owner << 16 | (onInstance ? InitCode.ON_INSTANCE : 0) | op.ordinal());
      add(pool.classHash(owner));
      add(op == Op.NEW ? 0 : pool.memberHash(pool.first(nameAndType), pool.second(nameAndType)));
    }
  }

  /** A value is read by its field's name alone, so none is kept where two fields may share one. */
  private void fields() {
    int at = file.header + 8 + 2 * pool.u2(file.header + 6);
    int[] names = new int[pool.u2(at)];
    at += 2;
    for (int field = 0; field < names.length; field++) {
      int name = pool.u2(at + 2);
      int type = pool.u2(at + 4);
      names[field] = pool.hash(name);
      // Of the fields that compilers and tools add, only an enum's values can be missed.
      boolean added = (pool.u2(at) & Opcodes.ACC_SYNTHETIC) != 0 && !pool.is(name, "$VALUES");
      if ((pool.u2(at) & Opcodes.ACC_STATIC) != 0 && !added) {
        add(pool.memberHash(name, type));
        add(names[field]);
        add(name << 16 | (pool.bytes[pool.offset(type) + 2] & 0xFF));
      }
      at = file.pastMember(at);
    }
    Arrays.sort(names);
    for (int i = 1; i < names.length; i++) {
      if (names[i] == names[i - 1]) {
        size = 0;
      }
    }
  }

  private void add(int value) {
    if (size == packed.length) {
      packed = Arrays.copyOf(packed, 2 * size);
    }
    packed[size++] = value;
  }
}
