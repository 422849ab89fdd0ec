package clagent.classfile;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Which class constants a class file uses. javac leaves an unused one for each class whose constant
 * it inlined (JDK-7153958), and that is the only trace of such a reference.
 */
final class ClassUses {
  private static final int OBJECT_VARIABLE = 7;

  /** Each reads the whole constant pool. */
  private static final int MAX_SEARCHES = 64;

  private final Pool pool;
  private final boolean[] used;
  private boolean fromJava;
  private int innerClasses;

  /** The constant pool, byte for byte, as text to search; made at first need. */
  private String constants = "";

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
    if (pool.bytes[pool.offset(name) + 2] == 'L') {
      return; // Lines and local variables: most attributes, and they name no class constant.
    } else if (pool.is(name, "StackMapTable")) {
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
      markColumn(at, 8, 2);
      innerClasses = at;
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
    markInnerClasses();
    List<String> names = new ArrayList<>(0);
    Set<Integer> seen = null;
    for (int index = 1; index < used.length; index++) {
      if (!used[index]
          && pool.tag(index) == Pool.CLASS
          && !pool.startsWith(pool.first(index), "[")) {
        seen = seen != null ? seen : usedNames();
        if (seen.add(pool.hash(pool.first(index)))) {
          names.add(pool.className(index));
        }
      }
    }
    return names;
  }

  /** As hashes. A tool that rewrites a class may name another a second time, and use only that. */
  private Set<Integer> usedNames() {
    Set<Integer> hashes = new HashSet<>();
    for (int index = 1; index < used.length; index++) {
      if (used[index] && pool.tag(index) == Pool.CLASS) {
        hashes.add(pool.hash(pool.first(index)));
      }
    }
    return hashes;
  }

  /** The table also lists the class's own members, and each nested class in a descriptor. */
  private void markInnerClasses() {
    int self = pool.u2(pool.end + 2);
    int searches = MAX_SEARCHES;
    int rows = innerClasses == 0 ? 0 : pool.u2(innerClasses);
    for (int row = innerClasses + 2; rows > 0; rows--, row += 8) {
      int inner = pool.u2(row);
      int outer = pool.u2(row + 2);
      int simpleName = pool.u2(row + 4);
      used[inner] =
          used[inner]
              || outer == 0
              || outer == self
              || simpleName == 0
              || pool.startsWith(pool.first(inner), "java/")
              || searches-- <= 0
              || isInSomeType(simpleName);
    }
  }

  /** Whether a descriptor or signature has $Name or .Name; another class's will do, to be safe. */
  private boolean isInSomeType(int simpleName) {
    if (constants.isEmpty()) {
      constants = new String(pool.bytes, 0, pool.end, StandardCharsets.ISO_8859_1);
    }
    int start = pool.offset(simpleName) + 2;
    String name = constants.substring(start, start + pool.first(simpleName));
    int last = name.isEmpty() ? -1 : constants.length() - name.length() - 1;
    for (int at = constants.indexOf(name, 1);
        at > 0 && at <= last;
        at = constants.indexOf(name, at + 1)) {
      char before = constants.charAt(at - 1);
      char after = constants.charAt(at + name.length());
      if ((before == '$' || before == '.') && (after == ';' || after == '<' || after == '.')) {
        return true;
      }
    }
    return false;
  }
}
