package clagent.weave;

import java.util.Arrays;

/** Bytes of a class file, as they are written. ASM's own buffer does not give its bytes back. */
final class ByteSink {
  private byte[] bytes;
  private int size;

  ByteSink(int capacity) {
    bytes = new byte[capacity];
  }

  int size() {
    return size;
  }

  ByteSink u1(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
    return this;
  }

  ByteSink u2(int value) {
    reserve(2);
    bytes[size++] = (byte) (value >> 8);
    bytes[size++] = (byte) value;
    return this;
  }

  ByteSink u4(int value) {
    return u2(value >>> 16).u2(value);
  }

  ByteSink copy(byte[] source, int from, int to) {
    reserve(to - from);
    System.arraycopy(source, from, bytes, size, to - from);
    size += to - from;
    return this;
  }

  ByteSink copy(ByteSink other) {
    return copy(other.bytes, 0, other.size);
  }

  /** Writes the other's bytes after their length, as an attribute has them. */
  ByteSink measured(ByteSink other) {
    return u4(other.size).copy(other);
  }

  byte[] toBytes() {
    return size == bytes.length ? bytes : Arrays.copyOf(bytes, size);
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * size + more);
    }
  }
}
