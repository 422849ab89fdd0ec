package clagent.classfile;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;

/**
 * A class file's bytes and constant pool (JVMS 4.4). Names are compared by hash, so that scanning a
 * class makes almost no strings.
 */
public final class Pool {
  public static final int CLASS = 7;
  public static final int FIELD_REF = 9;
  static final int INTERFACE_METHOD_REF = 11;

  /** The length of each kind of entry after its tag; 0 for Utf8, and for a tag that is none. */
  private static final byte[] LENGTHS = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private static final int UTF8 = 1;

  public final byte[] bytes;

  /** Where the pool ends, and the class's access flags stand. */
  public final int end;

  private final int[] offsets;
  private final int[] hashes;

  Pool(byte[] bytes) {
    this.bytes = bytes;
    this.offsets = new int[u2(8)];
    this.hashes = new int[offsets.length];
    int at = 10;
    for (int index = 1; index < offsets.length; index++) {
      int tag = bytes[at++];
      offsets[index] = at;
      int length = tag == UTF8 ? 2 + u2(at) : LENGTHS[tag];
      if (length == 0) {
        throw new IllegalArgumentException("an unknown kind of constant");
      }
      at += length;
      index += length == 8 && tag != UTF8 ? 1 : 0; // A long or double takes two indexes.
    }
    this.end = at;
  }

  /** Where an entry's content starts, after its tag. */
  int offset(int index) {
    return offsets[index];
  }

  public int size() {
    return hashes.length;
  }

  public int u2(int at) {
    return (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
  }

  public int u4(int at) {
    return u2(at) << 16 | u2(at + 2);
  }

  /** The length that stands here, of what follows it. */
  int length(int at) {
    int length = u4(at);
    if (length < 0 || length > bytes.length - at - 4) {
      throw new IllegalArgumentException("a length runs past the end of the file");
    }
    return length;
  }

  /** The entry's tag; 0 for the unusable slot after a long or double. */
  public int tag(int index) {
    int at = offsets[index];
    return at == 0 ? 0 : bytes[at - 1];
  }

  /** The first index that an entry holds: a class's name, a member's class. */
  public int first(int index) {
    return u2(offsets[index]);
  }

  int second(int index) {
    return u2(offsets[index] + 2);
  }

  String text(int utf8) {
    try {
      return new DataInputStream(new ByteArrayInputStream(bytes, offsets[utf8], 2 + first(utf8)))
          .readUTF();
    } catch (IOException malformed) {
      throw new IllegalArgumentException(malformed);
    }
  }

  String className(int classIndex) {
    return text(first(classIndex)).replace('/', '.');
  }

  public boolean is(int utf8, String ascii) {
    return first(utf8) == ascii.length() && matches(utf8, 0, ascii);
  }

  public boolean startsWith(int utf8, String ascii) {
    return first(utf8) >= ascii.length() && matches(utf8, 0, ascii);
  }

  public boolean endsWith(int utf8, String ascii) {
    int from = first(utf8) - ascii.length();
    return from >= 0 && matches(utf8, from, ascii);
  }

  /** The String.hashCode of a Utf8 entry, with dots for slashes. */
  int hash(int utf8) {
    int hash = hashes[utf8];
    if (hash == 0) {
      int at = offsets[utf8] + 2;
      hash = hash(at, at + u2(at - 2));
      hashes[utf8] = hash;
    }
    return hash;
  }

  /** The hash of a class's binary name; for an array, that of its element class. */
  int classHash(int classIndex) {
    int utf8 = first(classIndex);
    int at = offsets[utf8] + 2;
    if (bytes[at] != '[') {
      return hash(utf8);
    }
    int last = at + u2(at - 2);
    while (bytes[at] == '[') {
      at++;
    }
    return hash(at + 1, last - 1);
  }

  int memberHash(int name, int descriptor) {
    return Sites.member(hash(name), hash(descriptor));
  }

  private int hash(int from, int to) {
    byte[] text = bytes;
    int hash = 0;
    int at = from;
    while (at < to) {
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
    int at = offsets[utf8] + 2 + from;
    for (int i = 0; i < ascii.length(); i++) {
      if (bytes[at + i] != ascii.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
