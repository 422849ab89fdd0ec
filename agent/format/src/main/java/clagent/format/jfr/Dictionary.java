package clagent.format.jfr;

import clagent.format.Secrets;
import clagent.format.event.JdkLoader;
import clagent.format.event.Occurrence;
import clagent.format.event.ThreadRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives each string, thread, class and stack of a chunk its id. All text passes here, so this is
 * where secrets are removed.
 */
final class Dictionary {

  /** A frame gives no descriptor. Parsers take this for a method with no known types. */
  private static final String NO_DESCRIPTOR = "()L;";

  /** Nor an index. JFR's own -1 would take five bytes, and double the size of every stack. */
  private static final int NO_BYTECODE_INDEX = 0;

  private static final long UNSIGNED = 0xFFFF_FFFFL;

  /** Two names and a number. Not a record, whose equals would link an invokedynamic. */
  private static final class Key {
    private final String name;
    private final String member;
    private final long number;

    Key(String name, String member, long number) {
      this.name = name;
      this.member = member;
      this.number = number;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key
          && key.number == number
          && key.member.equals(member)
          && key.name.equals(name);
    }

    @Override
    public int hashCode() {
      return (name.hashCode() * 31 + member.hashCode()) * 31 + (int) number;
    }
  }

  private final Constants strings = new Constants(JfrType.STRING);
  private final Constants symbols = new Constants(JfrType.SYMBOL);
  private final Constants threads = new Constants(JfrType.THREAD);
  private final Constants loaders = new Constants(JfrType.LOADER);
  private final Constants classes = new Constants(JfrType.CLASS);
  private final Constants methods = new Constants(JfrType.METHOD);
  private final Constants frameTypes = new Constants(JfrType.FRAME_TYPE);

  private final Constants stacks = new Constants(JfrType.STACK);
  private final Constants[] all = {
    strings, symbols, threads, loaders, classes, methods, frameTypes, stacks
  };

  // One stack mostly differs from the last only near its top.
  private List<StackTraceElement> lastStack = List.of();
  private int[] lastMethods = {};
  private int lastStackId;

  /** Roughly the heap that the keys hold, beyond a fixed amount each. */
  private long keyBytes;

  int string(String text) {
    return text(strings, text);
  }

  int thread(ThreadRef thread) {
    Key key = new Key(thread.name(), "", thread.id());
    int id = threads.idOf(key);
    if (id == 0) {
      String name = Secrets.removeFrom(thread.name());
      keyBytes += name.length();
      // Java does not give the system's id, by which Mission Control tells threads apart.
      threads.begin().string(name).number(thread.id()).string(name).number(thread.id()).number(0);
      id = threads.end(key);
    }
    return id;
  }

  int loader(@Nullable JdkLoader loader) {
    int id = loader == null ? 0 : loaders.idOf(loader.id());
    if (loader != null && id == 0) {
      int type = loader.className() == null ? 0 : type(loader.className(), null);
      loaders.begin().number(type).number(text(symbols, loader.name()));
      id = loaders.end(loader.id());
    }
    return id;
  }

  int type(String name, @Nullable JdkLoader loader) {
    Object key = loader == null ? name : new Key(name, "", loader.id());
    int id = classes.idOf(key);
    if (id == 0) {
      int loaderId = loader(loader);
      classes.begin().number(loaderId).number(text(symbols, name)).number(0).number(0).number(0);
      id = classes.end(key);
    }
    return id;
  }

  @SuppressWarnings("ReferenceEquality") // Events that share a stack share the list.
  int stack(List<StackTraceElement> stack) {
    if (stack.isEmpty() || stack == lastStack) {
      return stack.isEmpty() ? 0 : lastStackId;
    }
    int[] methodIds = new int[stack.size()];
    int shift = lastMethods.length - methodIds.length;
    long hash =
        0; // Of 64 bits, so it can stand for the stack, which would take a kilobyte to keep.
    for (int i = 0; i < methodIds.length; i++) {
      StackTraceElement frame = stack.get(i);
      boolean same = i + shift >= 0 && isSameMethod(frame, lastStack.get(i + shift));
      methodIds[i] = same ? lastMethods[i + shift] : method(frame);
      hash =
          (hash ^ ((long) methodIds[i] << 32 | (frame.getLineNumber() & UNSIGNED)))
              * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }

    int id = stacks.idOf(hash);
    if (id == 0) {
      int nativeType = text(frameTypes, "Native");
      int javaType =
          text(frameTypes, "Unknown"); // Compiled or interpreted: a Throwable does not say.
      Bytes out =
          stacks
              .begin()
              .number(methodIds.length >= Occurrence.MAX_FRAMES ? 1 : 0)
              .number(methodIds.length);
      for (int i = 0; i < methodIds.length; i++) {
        StackTraceElement frame = stack.get(i);
        out.number(methodIds[i]).number(Math.max(-1, frame.getLineNumber()) & UNSIGNED);
        out.number(NO_BYTECODE_INDEX).number(frame.isNativeMethod() ? nativeType : javaType);
      }
      id = stacks.end(hash);
    }
    lastStack = stack;
    lastMethods = methodIds;
    lastStackId = id;
    return id;
  }

  /** The size of the constants that no checkpoint has yet. */
  int freshSize() {
    int size = 0;
    for (Constants pool : all) {
      size += pool.freshSize();
    }
    return size;
  }

  void writeFresh(Bytes checkpoint) {
    int pools = 0;
    for (Constants pool : all) {
      pools += pool.freshSize() > 0 ? 1 : 0;
    }
    checkpoint.number(pools);
    for (Constants pool : all) {
      if (pool.freshSize() > 0) { // The JDK's parser refuses an empty pool.
        pool.writeFresh(checkpoint);
      }
    }
  }

  void clearFresh() {
    for (Constants pool : all) {
      pool.clearFresh();
    }
  }

  long heapBytes() {
    long keys = 0;
    for (Constants pool : all) {
      keys += pool.known();
    }
    return keyBytes + 80 * keys;
  }

  void forget() {
    for (Constants pool : all) {
      pool.forget();
    }
    keyBytes = 0;
  }

  /** The JVM interns these names, so identity will do; a miss only costs a lookup. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean isSameMethod(StackTraceElement one, StackTraceElement other) {
    return one.getMethodName() == other.getMethodName()
        && one.getClassName() == other.getClassName();
  }

  private int method(StackTraceElement frame) {
    Key key = new Key(frame.getClassName(), frame.getMethodName(), 0);
    int id = methods.idOf(key);
    if (id == 0) {
      methods
          .begin()
          .number(type(frame.getClassName(), null))
          .number(text(symbols, frame.getMethodName()))
          .number(text(symbols, NO_DESCRIPTOR))
          .number(0)
          .number(0);
      id = methods.end(key);
    }
    return id;
  }

  private int text(Constants pool, String text) {
    int id = pool.idOf(text);
    if (id == 0) {
      keyBytes += text.length();
      pool.begin().string(Secrets.removeFrom(text));
      id = pool.end(text);
    }
    return id;
  }
}
