package clagent.weave;

import java.nio.charset.StandardCharsets;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/**
 * The fast path, for an initializer with no branch, handler or local: nine in ten, and every added
 * one. Its code needs no rewriting, so fixed bytes go around it. ASM would first decode the whole
 * constant pool, and compiling ASM alone costs a large start-up a second of CPU. A test holds the
 * result equal to that of {@link HookedMethod}.
 */
final class Splice implements Opcodes {
  private static final int ALOAD_0 = 42;
  private static final int ALOAD_1 = 43;
  private static final int ASTORE_0 = 75;
  private static final int ASTORE_1 = 76;
  private static final int METHOD_REF = 10;
  private static final int NAME_AND_TYPE = 12;
  private static final int FULL_FRAME = 255;

  private static final String[] TEXTS = {
    HookedMethod.HOOK,
    HookedMethod.THROWABLE,
    "enter",
    HookedMethod.ENTER,
    "exit",
    HookedMethod.EXIT,
    "over",
    "Z",
    "StackMapTable",
    "Code",
    "<clinit>",
    "()V"
  };

  // The constants that are appended to the pool, counted from the first; TEXTS come before these.
  private static final int STACK_MAP = 8;
  private static final int CODE = 9;
  private static final int HOOK = 12;
  private static final int THROWABLE = 13;
  private static final int ENTER = 15;
  private static final int EXIT = 17;
  private static final int OVER = 19;
  private static final int CONSTANTS = 20;

  private static final byte[] TEXT_CONSTANTS = textConstants();

  // Lengths in bytes.
  private static final int OTHER_CONSTANTS = 36;
  private static final int PROLOGUE = 16;
  private static final int EPILOGUE = 39;
  private static final int FRAMES = 90;
  private static final int METHOD_HEAD = 8;

  private final Pool pool;
  private final int base;

  /** Where the content of the initializer's Code attribute starts; 0 where we add the method. */
  private final int code;

  /** The original code's length without its return. */
  private final int body;

  private final int lines;
  private byte[] out = {};
  private int size;

  private Splice(Pool pool, int code, int body, int lines) {
    this.pool = pool;
    this.base = pool.size();
    this.code = code;
    this.body = body;
    this.lines = lines;
  }

  /** Hooks the initializer, or adds a hooked one; null where that takes the general weaver. */
  static byte @Nullable [] weave(ClassFile file) {
    Pool pool = file.pool;
    // From version 51 on, code with no stack map has no branch, and so only one return.
    if (pool.u2(6) < V1_7 || pool.size() + CONSTANTS > 0xFFFF) {
      return null;
    } else if (!file.hasInitializer()) {
      return pool.u2(file.methodTable()) == 0xFFFF ? null : new Splice(pool, 0, 0, 0).add(file);
    }
    int code = file.initializerCode();
    int length = pool.u4(code + 4);
    if (code == 0
        || length < 1
        || length > 0xFFFF - PROLOGUE - EPILOGUE
        || pool.u2(code) > 0xFF00) {
      return null;
    }
    int end = code + 8 + length;
    int attributes = pool.u2(end + 2);
    boolean hasLines = attributes == 1 && pool.is(pool.u2(end + 4), "LineNumberTable");
    boolean straight =
        pool.u2(code + 2) == 0
            && pool.bytes[end - 1] == (byte) RETURN
            && pool.u2(end) == 0
            && (attributes == 0 || hasLines)
            && pool.u4(code - 4) == 12 + length + (hasLines ? 8 + 4 * pool.u2(end + 10) : 0);
    return straight ? new Splice(pool, code, length - 1, hasLines ? end + 4 : 0).replace() : null;
  }

  private byte[] add(ClassFile file) {
    int table = file.methodTable();
    start(METHOD_HEAD + 6 + codeLength(), table);
    u2(pool.u2(table) + 1);
    copy(table + 2, file.methodsEnd());
    u2(ACC_STATIC, base + CODE + 1, base + CODE + 2, 1, base + CODE);
    return finish(Targets.ADDED_INITIALIZER, file.methodsEnd());
  }

  private byte[] replace() {
    int length = pool.u4(code - 4);
    start(codeLength() - length, code - 4);
    return finish(Targets.INITIALIZER, code + length);
  }

  /** Copies the file up to a position, with our constants after its own. */
  private void start(int growth, int upTo) {
    out = new byte[pool.bytes.length + TEXT_CONSTANTS.length + OTHER_CONSTANTS + growth];
    copy(0, 8);
    u2(base + CONSTANTS);
    copy(10, pool.reader.header);
    System.arraycopy(TEXT_CONSTANTS, 0, out, size, TEXT_CONSTANTS.length);
    size += TEXT_CONSTANTS.length;
    tagged(Pool.CLASS, base);
    tagged(Pool.CLASS, base + 1);
    for (int member = 0; member < 3; member++) {
      tagged(NAME_AND_TYPE, base + 2 + 2 * member);
      u2(base + 3 + 2 * member);
      tagged(member < 2 ? METHOD_REF : Pool.FIELD_REF, base + HOOK);
      u2(base + ENTER - 1 + 2 * member);
    }
    copy(pool.reader.header, upTo);
  }

  /** Writes the Code attribute from its length on, and then the rest of the file. */
  private byte[] finish(Target target, int rest) {
    u4(codeLength());
    u2(HookedMethod.maxStack(code == 0 ? 0 : pool.u2(code)), 2);
    u4(PROLOGUE + body + EPILOGUE);
    instructions(target);
    int exit = PROLOGUE + body;
    int thrown = exit + 7;
    u2(4); // Handlers: of the three calls, and then of the body.
    u2(2, 11, 14, 0);
    u2(exit, exit + 6, thrown + 21, 0);
    u2(thrown + 1, thrown + 7, thrown + 9, 0);
    u2(15, thrown, thrown, 0);
    u2(lines == 0 ? 1 : 2);
    frames(thrown);
    if (lines != 0) {
      copy(lines, lines + 8);
      for (int at = lines + 8, end = lines + linesLength(); at < end; at += 4) {
        u2(pool.u2(at) + PROLOGUE, pool.u2(at + 2));
      }
    }
    copy(rest, pool.bytes.length);
    return out;
  }

  private void instructions(Target target) {
    u1(ACONST_NULL, ASTORE_0, BIPUSH, target.point().code(), ACONST_NULL, ACONST_NULL);
    u1(code == 0 ? ICONST_0 : ICONST_1);
    tagged(INVOKESTATIC, base + ENTER);
    u1(ASTORE_0, GOTO, 0, 4, POP, NOP);
    copy(code + 8, code + 8 + body);
    u1(ALOAD_0, ACONST_NULL, ACONST_NULL);
    tagged(INVOKESTATIC, base + EXIT);
    u1(RETURN, ASTORE_1, ALOAD_0, ACONST_NULL, ALOAD_1);
    tagged(INVOKESTATIC, base + EXIT);
    for (int failedExit = 0; failedExit < 2; failedExit++) {
      u1(ALOAD_1, ATHROW, POP, ALOAD_0, IFNULL, 0, 8, ALOAD_0, ICONST_1);
      tagged(PUTFIELD, base + OVER);
    }
    u1(RETURN);
  }

  private void frames(int thrown) {
    u2(base + STACK_MAP, 0, FRAMES, 7);
    frame(14, 1, true);
    frame(0, 1, false);
    frame(thrown - PROLOGUE, 1, true);
    frame(8, 2, true);
    frame(9, 2, false);
    frame(1, 1, true);
    frame(9, 1, false);
  }

  /** A full frame (JVMS 4.7.4): the call, perhaps the exception, and perhaps one on the stack. */
  private void frame(int delta, int locals, boolean catches) {
    tagged(FULL_FRAME, delta);
    u2(locals);
    for (int local = 0; local < locals; local++) {
      tagged(Pool.CLASS, base + HOOK + local);
    }
    u2(catches ? 1 : 0);
    if (catches) {
      tagged(Pool.CLASS, base + THROWABLE);
    }
  }

  private int codeLength() {
    return 8 + PROLOGUE + body + EPILOGUE + 2 + 4 * 8 + 2 + 6 + FRAMES + linesLength();
  }

  private int linesLength() {
    return lines == 0 ? 0 : 8 + 4 * pool.u2(lines + 6);
  }

  private void copy(int from, int to) {
    System.arraycopy(pool.bytes, from, out, size, to - from);
    size += to - from;
  }

  /** A tag or an opcode, and the index that follows it. */
  private void tagged(int tag, int index) {
    out[size++] = (byte) tag;
    out[size++] = (byte) (index >> 8);
    out[size++] = (byte) index;
  }

  private void u1(int... values) {
    for (int value : values) {
      out[size++] = (byte) value;
    }
  }

  private void u2(int... values) {
    for (int value : values) {
      out[size++] = (byte) (value >> 8);
      out[size++] = (byte) value;
    }
  }

  private void u4(int value) {
    u2(value >>> 16, value);
  }

  private static byte[] textConstants() {
    StringBuilder constants = new StringBuilder();
    for (String text : TEXTS) {
      constants.append("\1\0").append((char) text.length()).append(text);
    }
    return constants.toString().getBytes(StandardCharsets.ISO_8859_1);
  }
}
