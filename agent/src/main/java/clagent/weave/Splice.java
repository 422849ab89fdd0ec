package clagent.weave;

import java.nio.charset.StandardCharsets;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/**
 * The fast path, for an initializer whose code is {@link PlainCode}: nearly all, and every added
 * one. Fixed bytes go around it. ASM would first decode the whole constant pool, and compiling ASM
 * alone costs a large start-up a second of CPU. A test holds the result equal to that of {@link
 * HookedMethod}.
 */
final class Splice implements Opcodes {
  private static final int ALOAD_0 = 42;
  private static final int ASTORE_0 = 75;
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
  private static final int PROLOGUE = 16; // A multiple of 4, so that a switch stays aligned.
  private static final int EPILOGUE = 39;
  private static final int FRAMES = 90;
  private static final int METHOD_HEAD = 8;

  // Bytecode indexes in the prologue.
  private static final int ENTER_START = 2;
  private static final int ENTER_END = 11;
  private static final int ENTER_FAILED = 14;
  private static final int BODY = 15;

  // And in the epilogue, which starts with the call for a normal return.
  private static final int EXIT_END = 6;
  private static final int THROWN = 7;
  private static final int THROW_FAILED = 16;
  private static final int RETHROW = 26;
  private static final int RETURN_FAILED = 28;
  private static final int LAST_RETURN = 38;

  private final Pool pool;
  private final int base;

  private final PlainCode code;
  private final boolean framed;
  private byte[] out = {};
  private int size;

  private Splice(Pool pool, PlainCode code) {
    this.pool = pool;
    this.base = pool.size();
    this.code = code;
    this.framed = pool.u2(6) >= V1_6;
  }

  /** Hooks the initializer, or adds a hooked one; null where that takes the general weaver. */
  static byte @Nullable [] weave(ClassFile file) {
    Pool pool = file.pool;
    if (pool.size() + CONSTANTS > 0xFFFF) {
      return null;
    } else if (!file.hasInitializer()) {
      boolean full = pool.u2(file.methodTable()) == 0xFFFF;
      return full ? null : new Splice(pool, PlainCode.EMPTY).add(file);
    }
    int at = file.initializerCode();
    PlainCode code = at == 0 ? null : PlainCode.read(pool, at);
    return code == null ? null : new Splice(pool, code).replace(at);
  }

  private byte[] add(ClassFile file) {
    int table = file.methodTable();
    start(METHOD_HEAD + 6 + codeLength(), table);
    u2(pool.u2(table) + 1);
    copy(table + 2, file.methodsEnd());
    u2(ACC_STATIC, base + CODE + 1, base + CODE + 2, 1, base + CODE);
    return finish(false, file.methodsEnd());
  }

  private byte[] replace(int at) {
    int length = pool.u4(at - 4);
    start(codeLength() - length, at - 4);
    return finish(true, at + length);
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
  private byte[] finish(boolean declared, int rest) {
    u4(codeLength());
    u2(HookedMethod.maxStack(code.maxStack()), code.maxLocals() + 2);
    u4(PROLOGUE + code.body() + EPILOGUE);
    instructions(declared);
    int exit = PROLOGUE + code.body();
    int thrown = exit + THROWN;
    u2(4 + ownHandlers()); // Those of the three calls, the code's own, and that of the whole body.
    u2(ENTER_START, ENTER_END, ENTER_FAILED, 0);
    u2(exit, exit + EXIT_END, exit + RETURN_FAILED, 0);
    u2(thrown + 1, thrown + 1 + EXIT_END, exit + THROW_FAILED, 0);
    for (int at = code.handlers() + 2, left = ownHandlers(); left > 0; left--, at += 8) {
      u2(moved(at), moved(at + 2), moved(at + 4), pool.u2(at + 6));
    }
    u2(BODY, thrown, thrown, 0, (framed ? 1 : 0) + (code.lines() == 0 ? 0 : 1));
    if (framed) {
      frames(thrown);
    }
    if (code.lines() != 0) {
      copy(code.lines(), code.lines() + 8);
      for (int at = code.lines() + 8, end = code.lines() + linesLength(); at < end; at += 4) {
        u2(moved(at), pool.u2(at + 2));
      }
    }
    copy(rest, pool.bytes.length);
    return out;
  }

  private void instructions(boolean declared) {
    int load = ALOAD_0 + code.maxLocals(); // The call; the slot after it is for the exception.
    int store = ASTORE_0 + code.maxLocals();
    u1(ACONST_NULL, store, BIPUSH, Point.INITIALIZER.code(), ACONST_NULL, ACONST_NULL);
    u1(declared ? ICONST_1 : ICONST_0);
    tagged(INVOKESTATIC, base + ENTER);
    u1(store, GOTO, 0, 4, POP, NOP);
    copy(code.start(), code.start() + code.body());
    u1(load, ACONST_NULL, ACONST_NULL);
    tagged(INVOKESTATIC, base + EXIT);
    u1(RETURN, store + 1, load, ACONST_NULL, load + 1);
    tagged(INVOKESTATIC, base + EXIT);
    for (int failedExit = 0; failedExit < 2; failedExit++) {
      u1(load + 1, ATHROW, POP, load, IFNULL, 0, 8, load, ICONST_1);
      tagged(PUTFIELD, base + OVER);
    }
    u1(RETURN);
  }

  /** The prologue ends with a frame, so the code's own follow it with their distances unchanged. */
  private void frames(int thrown) {
    u2(base + STACK_MAP);
    u4(framesLength());
    u2(7 + (code.frames() == 0 ? 0 : pool.u2(code.frames())));
    frame(ENTER_FAILED, 1, true);
    frame(BODY - ENTER_FAILED - 1, 1, false);
    if (code.frames() != 0) {
      copy(code.frames() + 2, code.framesEnd());
    }
    frame(thrown - PROLOGUE - code.lastFrame() - 1, 1, true);
    frame(THROW_FAILED - THROWN - 1, 2, true);
    frame(RETHROW - THROW_FAILED - 1, 2, false);
    frame(RETURN_FAILED - RETHROW - 1, 1, true);
    frame(LAST_RETURN - RETURN_FAILED - 1, 1, false);
  }

  /** A full frame (JVMS 4.7.4): the call, perhaps the exception, and perhaps one on the stack. */
  private void frame(int delta, int locals, boolean catches) {
    tagged(FULL_FRAME, delta);
    u2(code.maxLocals() + locals);
    size += code.maxLocals(); // Zeros: the code's own locals are unusable here.
    for (int local = 0; local < locals; local++) {
      tagged(Pool.CLASS, base + HOOK + local);
    }
    u2(catches ? 1 : 0);
    if (catches) {
      tagged(Pool.CLASS, base + THROWABLE);
    }
  }

  private int moved(int indexAt) {
    return pool.u2(indexAt) + PROLOGUE;
  }

  private int ownHandlers() {
    return code.handlers() == 0 ? 0 : pool.u2(code.handlers());
  }

  private int codeLength() {
    int instructions = PROLOGUE + code.body() + EPILOGUE;
    return 8
        + instructions
        + 2
        + 8 * (4 + ownHandlers())
        + 2
        + (framed ? 6 + framesLength() : 0)
        + linesLength();
  }

  private int framesLength() {
    int own = code.frames() == 0 ? 0 : code.framesEnd() - code.frames() - 2;
    return FRAMES + 7 * code.maxLocals() + own;
  }

  private int linesLength() {
    return code.lines() == 0 ? 0 : 8 + 4 * pool.u2(code.lines() + 6);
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
