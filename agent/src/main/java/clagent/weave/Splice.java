package clagent.weave;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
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
    ByteBuffer out = start(METHOD_HEAD + 6 + codeLength(), table);
    u2(out, pool.u2(table) + 1);
    out.put(pool.bytes, table + 2, file.methodsEnd() - table - 2);
    u2(out, ACC_STATIC, base + CODE + 1, base + CODE + 2, 1, base + CODE);
    return finish(out, Targets.ADDED_INITIALIZER, file.methodsEnd());
  }

  private byte[] replace() {
    int length = pool.u4(code - 4);
    return finish(start(codeLength() - length, code - 4), Targets.INITIALIZER, code + length);
  }

  /** Copies the file up to a position, with our constants after its own. */
  private ByteBuffer start(int growth, int upTo) {
    int header = pool.reader.header;
    ByteBuffer out = ByteBuffer.allocate(pool.bytes.length + TEXT_CONSTANTS.length + 36 + growth);
    out.put(pool.bytes, 0, header).putShort(8, (short) (base + CONSTANTS)).put(TEXT_CONSTANTS);
    u2(out.put((byte) Pool.CLASS), base);
    u2(out.put((byte) Pool.CLASS), base + 1);
    for (int member = 0; member < 3; member++) { // Its name and type, and then the reference.
      u2(out.put((byte) 12), base + 2 + 2 * member, base + 3 + 2 * member);
      u2(out.put((byte) (member < 2 ? 10 : 9)), base + HOOK, base + ENTER - 1 + 2 * member);
    }
    return out.put(pool.bytes, header, upTo - header);
  }

  /** Writes the Code attribute from its length on, and then the rest of the file. */
  @SuppressWarnings("ByteBufferBackingArray") // Allocated in start, at its final size.
  private byte[] finish(ByteBuffer out, Target target, int rest) {
    out.putInt(codeLength());
    u2(out, HookedMethod.maxStack(code == 0 ? 0 : pool.u2(code)), 2);
    out.putInt(PROLOGUE + body + EPILOGUE);
    u1(out, ACONST_NULL, ASTORE_0, BIPUSH, target.point().code(), ACONST_NULL, ACONST_NULL);
    u1(out, code == 0 ? ICONST_0 : ICONST_1, INVOKESTATIC);
    u2(out, base + ENTER);
    u1(out, ASTORE_0, GOTO, 0, 4, POP, NOP);
    out.put(pool.bytes, code + 8, body);
    u2(u1(out, ALOAD_0, ACONST_NULL, ACONST_NULL, INVOKESTATIC), base + EXIT);
    u2(u1(out, RETURN, ASTORE_1, ALOAD_0, ACONST_NULL, ALOAD_1, INVOKESTATIC), base + EXIT);
    u2(
        u1(out, ALOAD_1, ATHROW, POP, ALOAD_0, IFNULL, 0, 8, ALOAD_0, ICONST_1, PUTFIELD),
        base + OVER);
    u2(
        u1(out, ALOAD_1, ATHROW, POP, ALOAD_0, IFNULL, 0, 8, ALOAD_0, ICONST_1, PUTFIELD),
        base + OVER);
    u1(out, RETURN);
    int exit = PROLOGUE + body;
    int thrown = exit + 7;
    u2(out, 4, 2, 11, 14, 0, exit, exit + 6, thrown + 21, 0);
    u2(out, thrown + 1, thrown + 7, thrown + 9, 0, 15, thrown, thrown, 0);
    u2(out, lines == 0 ? 1 : 2);
    frames(out, thrown);
    if (lines != 0) {
      out.put(pool.bytes, lines, 8);
      for (int at = lines + 8; at < lines + linesLength(); at += 4) {
        u2(out, pool.u2(at) + PROLOGUE, pool.u2(at + 2));
      }
    }
    return out.put(pool.bytes, rest, pool.bytes.length - rest).array();
  }

  private void frames(ByteBuffer out, int thrown) {
    u2(u2(out, base + STACK_MAP).putInt(FRAMES), 7);
    frame(out, 14, 1, true);
    frame(out, 15 - 14 - 1, 1, false);
    frame(out, thrown - 15 - 1, 1, true);
    frame(out, 9 - 1, 2, true);
    frame(out, 10 - 1, 2, false);
    frame(out, 2 - 1, 1, true);
    frame(out, 10 - 1, 1, false);
  }

  /** A full frame (JVMS 4.7.4): the call, perhaps the exception, and perhaps one on the stack. */
  private void frame(ByteBuffer out, int delta, int locals, boolean catches) {
    u2(u1(out, 255), delta, locals);
    for (int local = 0; local < locals; local++) {
      u2(u1(out, Pool.CLASS), base + HOOK + local);
    }
    u2(out, catches ? 1 : 0);
    if (catches) {
      u2(u1(out, Pool.CLASS), base + THROWABLE);
    }
  }

  private int codeLength() {
    return 8 + PROLOGUE + body + EPILOGUE + 2 + 4 * 8 + 2 + 6 + FRAMES + linesLength();
  }

  private int linesLength() {
    return lines == 0 ? 0 : 8 + 4 * pool.u2(lines + 6);
  }

  private static byte[] textConstants() {
    ByteBuffer out = ByteBuffer.allocate(512);
    for (String text : TEXTS) {
      u2(u1(out, 1), text.length()).put(text.getBytes(StandardCharsets.US_ASCII));
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  private static ByteBuffer u1(ByteBuffer out, int... values) {
    for (int value : values) {
      out.put((byte) value);
    }
    return out;
  }

  private static ByteBuffer u2(ByteBuffer out, int... values) {
    for (int value : values) {
      out.put((byte) (value >> 8)).put((byte) value);
    }
    return out;
  }
}
