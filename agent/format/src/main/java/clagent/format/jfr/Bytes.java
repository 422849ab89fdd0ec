package clagent.format.jfr;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing buffer of JFR's numbers and strings. */
final class Bytes {
  private static final int FIRST_CAPACITY = 1 << 10;
  private static final int KEPT_CAPACITY = 1 << 16;
  private static final int UTF8_STRING = 3;
  private static final byte[] NONE = {};

  private byte[] array = new byte[FIRST_CAPACITY];
  private int size;

  int size() {
    return size;
  }

  void cutTo(int length) {
    size = length;
  }

  /** Empties it, and gives back what a burst made it take. It works with the heap full. */
  void clear() {
    size = 0;
    if (array.length > KEPT_CAPACITY) {
      array = NONE;
    }
  }

  /** Seven bits to a byte, and all eight of the ninth. */
  Bytes number(long value) {
    reserve(ChunkLayout.MAX_NUMBER_SIZE);
    long rest = value;
    for (int i = 1; i < ChunkLayout.MAX_NUMBER_SIZE && (rest & ~0x7FL) != 0; i++) {
      array[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    array[size++] = (byte) rest;
    return this;
  }

  Bytes string(String text) {
    byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
    return number(UTF8_STRING).number(utf8.length).append(utf8, utf8.length);
  }

  Bytes append(Bytes other, int length) {
    return append(other.array, length);
  }

  /**
   * Appends an event, whose size comes first and counts itself. It is added whole or not at all.
   */
  void event(Bytes body) {
    int prefix = 1;
    while (body.size + prefix >= 1L << (7 * prefix)) {
      prefix++;
    }
    reserve(ChunkLayout.MAX_NUMBER_SIZE + body.size);
    number(body.size + prefix).append(body, body.size);
  }

  byte[] toArray() {
    return Arrays.copyOf(array, size);
  }

  private Bytes append(byte[] bytes, int length) {
    reserve(length);
    System.arraycopy(bytes, 0, array, size, length);
    size += length;
    return this;
  }

  private void reserve(int more) {
    if (array.length - size < more) {
      array = Arrays.copyOf(array, Math.max(2 * array.length, size + more));
    }
  }
}
