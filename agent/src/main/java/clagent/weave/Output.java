package clagent.weave;

import java.util.Arrays;

/** Bytes of a class file, as they are written. ASM's own buffer does not give its bytes back. */
final class Output {
  private byte[] bytes;
  private int size;

  Output(int capacity) {
    bytes = new byte[capacity];
  }

  int size() {
    return size;
  }

  Output u1(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
    return this;
  }

  Output u2(int value) {
    reserve(2);
    bytes[size++] = (byte) (value >> 8);
    bytes[size++] = (byte) value;
    return this;
  }

  Output u4(int value) {
    return u2(value >>> 16).u2(value);
  }

  Output copy(byte[] source, int from, int to) {
    reserve(to - from);
    System.arraycopy(source, from, bytes, size, to - from);
    size += to - from;
    return this;
  }

  Output copy(Output other) {
    return copy(other.bytes, 0, other.size);
  }

  /** Writes the other's bytes after their length, as an attribute has them. */
  Output measured(Output other) {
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
