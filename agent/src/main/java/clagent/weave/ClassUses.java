package clagent.weave;

import java.util.ArrayList;
import java.util.List;

/**
 * Which class constants a class file uses. javac leaves an unused one for each class whose constant
 * it inlined (JDK-7153958), and that is the only trace of such a reference.
 */
final class ClassUses {
  private static final int OBJECT_VARIABLE = 7;

  private final Pool pool;
  private final boolean[] used;
  private boolean fromJava;

  ClassUses(Pool pool) {
    this.pool = pool;
    this.used = new boolean[pool.size()];
  }

  void mark(int index) {
    if (index < used.length) {
      used[index] = true;
    }
  }

  /** Marks the indexes in a table that starts with its length, at one offset of each row. */
  void markColumn(int table, int rowSize, int offset) {
    int rows = pool.u2(table);
    for (int row = 0; row < rows; row++) {
      mark(pool.u2(table + 2 + row * rowSize + offset));
    }
  }

  /** Marks what an attribute of a class, a method or its code names (JVMS 4.7). */
  void markAttribute(int name, int at, int length) {
    if (pool.is(name, "StackMapTable")) {
      // Not parsed: marking too much can only hide a reference, never invent one.
      byte[] bytes = pool.bytes;
      for (int i = at + 2; i < at + length - 2; i++) {
        if (bytes[i] == OBJECT_VARIABLE) {
          mark(pool.u2(i + 1));
        }
      }
    } else if (pool.is(name, "Exceptions")
        || pool.is(name, "NestMembers")
        || pool.is(name, "PermittedSubclasses")) {
      markColumn(at, 2, 0);
    } else if (pool.is(name, "InnerClasses")) {
      markColumn(at, 8, 0);
      markColumn(at, 8, 2);
    } else if (pool.is(name, "NestHost") || pool.is(name, "EnclosingMethod")) {
      mark(pool.u2(at));
    } else if (pool.is(name, "BootstrapMethods")) {
      for (int method = at + 2; method < at + length; method += 4 + 2 * pool.u2(method + 2)) {
        markColumn(method + 2, 2, 0);
      }
    } else if (pool.is(name, "SourceFile")) {
      fromJava = pool.endsWith(pool.u2(at), ".java");
    }
  }

  /**
   * The classes whose constants were inlined. Other compilers leave unused entries for no cause.
   */
  List<String> inlined() {
    if (!fromJava) {
      return List.of();
    }
    for (int index = 1; index < used.length; index++) {
      int tag = pool.tag(index);
      if (tag >= Pool.FIELD_REF && tag <= Pool.INTERFACE_METHOD_REF) {
        mark(pool.first(index));
      }
    }
    List<String> names = new ArrayList<>(0);
    for (int index = 1; index < used.length; index++) {
      if (!used[index]
          && pool.tag(index) == Pool.CLASS
          && !pool.startsWith(pool.first(index), "[")) {
        names.add(pool.className(index));
      }
    }
    return names;
  }
}
