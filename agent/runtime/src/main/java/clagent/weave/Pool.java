package clagent.weave;

import net.bytebuddy.jar.asm.ClassReader;

/**
 * A class file's bytes and constant pool (JVMS 4.4). Names are compared by hash, so that scanning a
 * class makes almost no strings.
 */
final class Pool {
  static final int CLASS = 7;
  static final int FIELD_REF = 9;
  static final int INTERFACE_METHOD_REF = 11;

  final ClassReader reader;
  final byte[] bytes;
  private final int[] hashes;

  Pool(byte[] bytes) {
    this.reader = new ClassReader(bytes);
    this.bytes = bytes;
    this.hashes = new int[reader.getItemCount()];
  }

  int size() {
    return hashes.length;
  }

  int u2(int at) {
    return (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
  }

  int u4(int at) {
    return u2(at) << 16 | u2(at + 2);
  }

  /** The entry's tag; 0 for the unusable slot after a long or double. */
  int tag(int index) {
    int at = reader.getItem(index);
    return at == 0 ? 0 : bytes[at - 1];
  }

  /** The first index that an entry holds: a class's name, a member's class. */
  int first(int index) {
    return u2(reader.getItem(index));
  }

  int second(int index) {
    return u2(reader.getItem(index) + 2);
  }

  /** A Utf8 entry's text, from the position that holds its index. */
  String textAt(int at) {
    return reader.readUTF8(at, new char[first(u2(at))]);
  }

  String className(int classIndex) {
    return textAt(reader.getItem(classIndex)).replace('/', '.');
  }

  boolean is(int utf8, String ascii) {
    return first(utf8) == ascii.length() && matches(utf8, 0, ascii);
  }

  boolean startsWith(int utf8, String ascii) {
    return first(utf8) >= ascii.length() && matches(utf8, 0, ascii);
  }

  boolean endsWith(int utf8, String ascii) {
    int from = first(utf8) - ascii.length();
    return from >= 0 && matches(utf8, from, ascii);
  }

  /** The String.hashCode of a Utf8 entry, with dots for slashes. */
  int hash(int utf8) {
    int hash = hashes[utf8];
    if (hash == 0) {
      int at = reader.getItem(utf8) + 2;
      hash = hash(at, at + u2(at - 2));
      hashes[utf8] = hash;
    }
    return hash;
  }

  /** The hash of a class's binary name; for an array, that of its element class. */
  int classHash(int classIndex) {
    int utf8 = first(classIndex);
    int at = reader.getItem(utf8) + 2;
    if (bytes[at] != '[') {
      return hash(utf8);
    }
    int end = at + u2(at - 2);
    while (bytes[at] == '[') {
      at++;
    }
    return hash(at + 1, end - 1);
  }

  int memberHash(int name, int descriptor) {
    return Sites.member(hash(name), hash(descriptor));
  }

  private int hash(int from, int end) {
    byte[] text = bytes;
    int hash = 0;
    int at = from;
    while (at < end) {
      int c = text[at++];
      if (c < 0) { // Modified UTF-8, JVMS 4.4.7.
        c =
            (c & 0xE0) == 0xC0
                ? (c & 0x1F) << 6 | (text[at++] & 0x3F)
                : (c & 0x0F) << 12 | (text[at++] & 0x3F) << 6 | (text[at++] & 0x3F);
      }
      hash = 31 * hash + (c == '/' ? '.' : c);
    }
    return hash;
  }

  private boolean matches(int utf8, int from, String ascii) {
    int at = reader.getItem(utf8) + 2 + from;
    for (int i = 0; i < ascii.length(); i++) {
      if (bytes[at + i] != ascii.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
