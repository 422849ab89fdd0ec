package clagent.weave;

import clagent.classfile.ClassFile;
import clagent.classfile.Pool;
import java.nio.charset.StandardCharsets;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/**
 * The fast path, for an initializer whose code is {@link PlainCode}: nearly all, and every added
 * one. Fixed bytes go around it. They do what {@link Advices.DeclaredInitializer} and {@link
 * Advices.Exit} do, without decoding the constant pool.
 */
final class Splice {
  static final String HOOK_NAME = "java/clagent/Hook";
  static final String THROWABLE_NAME = "java/lang/Throwable";

  private static final int UTF8 = 1;
  private static final int METHOD_REF = 10;
  private static final int NAME_AND_TYPE = 12;

  private static final byte[] TEXTS =
      texts(
          HOOK_NAME,
          THROWABLE_NAME,
          "enter",
          "(ILjava/lang/Object;Ljava/lang/Object;I)Ljava/clagent/Hook;",
          "exit",
          "(Ljava/clagent/Hook;Ljava/lang/Object;Ljava/lang/Throwable;)V",
          "over",
          "Z",
          "StackMapTable",
          "Code",
          "<clinit>",
          "()V");

  // The constants that are appended to the pool, counted from the first; TEXTS come first.
  static final int STACK_MAP = 8;
  private static final int CODE = 9;
  private static final int NAME = 10;
  private static final int DESCRIPTOR = 11;
  static final int HOOK = 12;
  static final int THROWABLE = 13;
  static final int ENTER = 15;
  static final int EXIT = 17;
  static final int OVER = 19;
  private static final int CONSTANTS = 20;

  private Splice() {}

  /** Hooks the initializer, or adds a hooked one; null where that takes the general weaver. */
  static @Nullable Woven weave(ClassFile file) {
    Pool pool = file.pool;
    if (pool.size() + CONSTANTS > 0xFFFF) {
      return null;
    } else if (!file.hasInitializer()) {
      return pool.u2(file.methodTable()) == 0xFFFF
          ? null
          : new Woven(file, add(file), PlainCode.EMPTY);
    }
    int at = file.initializerCode();
    PlainCode code = at == 0 ? null : PlainCode.read(pool, at);
    if (code == null) {
      return null;
    }
    ByteSink spliced = new SplicedCode(pool, code).write(true);
    ByteSink out = start(pool, spliced.size() - (code.end() - at), at - 4);
    out.measured(spliced).copy(pool.bytes, code.end(), file.size());
    return new Woven(file, out.toBytes(), code);
  }

  private static byte[] add(ClassFile file) {
    Pool pool = file.pool;
    int base = pool.size();
    ByteSink method =
        new ByteSink(256).u2(Opcodes.ACC_STATIC).u2(base + NAME).u2(base + DESCRIPTOR);
    method.u2(1).u2(base + CODE).measured(new SplicedCode(pool, PlainCode.EMPTY).write(false));
    int table = file.methodTable();
    ByteSink out = start(pool, method.size(), table).u2(pool.u2(table) + 1);
    out.copy(pool.bytes, table + 2, file.methodsEnd()).copy(method);
    return out.copy(pool.bytes, file.methodsEnd(), file.size()).toBytes();
  }

  /** Copies the file up to a position, with our constants after its own. */
  private static ByteSink start(Pool pool, int growth, int upTo) {
    int base = pool.size();
    ByteSink references = new ByteSink(64).u1(Pool.CLASS).u2(base).u1(Pool.CLASS).u2(base + 1);
    for (int member = 0; member < 3; member++) {
      references.u1(NAME_AND_TYPE).u2(base + 2 + 2 * member).u2(base + 3 + 2 * member);
      references.u1(member < 2 ? METHOD_REF : Pool.FIELD_REF);
      references.u2(base + HOOK).u2(base + ENTER - 1 + 2 * member);
    }
    ByteSink out = new ByteSink(pool.bytes.length + TEXTS.length + references.size() + growth);
    out.copy(pool.bytes, 0, 8).u2(base + CONSTANTS).copy(pool.bytes, 10, pool.end);
    out.copy(TEXTS, 0, TEXTS.length).copy(references);
    return out.copy(pool.bytes, pool.end, upTo);
  }

  private static byte[] texts(String... texts) {
    ByteSink constants = new ByteSink(256);
    for (String text : texts) {
      byte[] ascii = text.getBytes(StandardCharsets.UTF_8);
      constants.u1(UTF8).u2(ascii.length).copy(ascii, 0, ascii.length);
    }
    return constants.toBytes();
  }
}
