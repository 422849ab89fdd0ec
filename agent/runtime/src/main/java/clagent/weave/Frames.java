package clagent.weave;

import clagent.classfile.Pool;

/** Writes a spliced initializer's stack map (JVMS 4.7.4), with the open call in each frame. */
final class Frames {
  private static final int SAME_WITH_STACK = 247;
  private static final int SAME = 251;
  private static final int FULL = 255;

  // Verification types.
  private static final int TOP = 0;
  private static final int DOUBLE = 3;
  private static final int LONG = 4;
  private static final int OBJECT = 7;
  private static final int UNINITIALIZED = 8;

  private final Pool pool;
  private final PlainCode code;
  private final int hook;
  private final int throwable;
  private final ByteSink out = new ByteSink(128);

  /** Where each of the code's own local variables has its type, in the original. */
  private final int[] locals;

  private int localCount;
  private int count;
  private int lastIndex = -1;

  // The position and the bytecode index in the original.
  private int at;
  private int ownIndex = -1;

  Frames(Pool pool, PlainCode code, int hook, int throwable) {
    this.pool = pool;
    this.code = code;
    this.locals = new int[code.maxLocals()];
    this.hook = hook;
    this.throwable = throwable;
  }

  /** A frame of ours: the call, perhaps the exception, and perhaps one on the stack. */
  void add(int index, boolean holdsThrown, boolean catches) {
    localCount = 0;
    begin(FULL, index);
    writeLocals(holdsThrown ? 2 : 1);
    if (holdsThrown) {
      out.u1(OBJECT).u2(throwable);
    }
    out.u2(catches ? 1 : 0);
    if (catches) {
      out.u1(OBJECT).u2(throwable);
    }
  }

  /** The code's own frames, from the content of its StackMapTable. */
  void copy(int start, int end) {
    at = start;
    for (int left = u2(); left > 0; left--) {
      copyFrame();
    }
    require(at == end);
  }

  ByteSink table() {
    require(count <= 0xFFFF);
    return new ByteSink(2 + out.size()).u2(count).copy(out);
  }

  private void copyFrame() {
    int type = pool.bytes[at++] & 0xFF;
    require(type < 128 || type >= SAME_WITH_STACK);
    ownIndex += 1 + (type < 128 ? type & 63 : u2());
    int index = code.moved(ownIndex);
    int stack = type < 128 ? type >> 6 : type == SAME_WITH_STACK ? 1 : 0;
    if (type <= SAME_WITH_STACK || type == SAME) {
      begin(stack == 0 ? SAME : SAME_WITH_STACK, index);
    } else {
      // Appending and chopping work on the last variables, and the call now comes after them.
      localCount = type == FULL ? 0 : localCount + Math.min(type - SAME, 0);
      require(localCount >= 0);
      for (int added = type == FULL ? u2() : type - SAME; added > 0; added--) {
        locals[localCount++] = nextType();
      }
      stack = type == FULL ? u2() : 0;
      begin(FULL, index);
      writeLocals(1);
      out.u2(stack);
    }
    for (; stack > 0; stack--) {
      writeType(nextType());
    }
  }

  private void begin(int type, int index) {
    require(index > lastIndex);
    out.u1(type).u2(index - lastIndex - 1);
    lastIndex = index;
    count++;
  }

  /** Writes the variables up to the call, which is the first of ours. */
  private void writeLocals(int ours) {
    int unused = locals.length - localCount;
    for (int i = 0; i < localCount; i++) {
      unused -= pool.bytes[locals[i]] == LONG || pool.bytes[locals[i]] == DOUBLE ? 1 : 0;
    }
    require(unused >= 0);
    out.u2(localCount + unused + ours);
    for (int i = 0; i < localCount; i++) {
      writeType(locals[i]);
    }
    for (; unused > 0; unused--) {
      out.u1(TOP);
    }
    out.u1(OBJECT).u2(hook);
  }

  private int nextType() {
    int type = at;
    at += pool.bytes[type] < OBJECT ? 1 : 3;
    return type;
  }

  private void writeType(int type) {
    int tag = pool.bytes[type];
    out.u1(tag);
    if (tag >= OBJECT) {
      out.u2(tag == UNINITIALIZED ? code.moved(pool.u2(type + 1)) : pool.u2(type + 1));
    }
  }

  private int u2() {
    at += 2;
    return pool.u2(at - 2);
  }

  private static void require(boolean wellFormed) {
    if (!wellFormed) {
      throw new IllegalArgumentException("a malformed stack map");
    }
  }
}
