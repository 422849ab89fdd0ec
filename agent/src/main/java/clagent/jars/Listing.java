package clagent.jars;

import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.classes.Source;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** The classes of one jar or directory, packed: a large path has a hundred thousand. */
final class Listing {
  /** In place of the CRC of a file in a directory. */
  static final long UNREAD = -1;

  /** What its manifest adds to the path. */
  List<Source> classPath = List.of();

  private final CRC32 hasher = new CRC32(); // An intrinsic, so fast before anything is compiled.
  private byte[] names = new byte[1 << 12];
  private int[] ends = new int[64];
  private int[] hashes = new int[64];
  private long[] crcs = new long[64];
  private int size;

  /** Adds a class by its path, without the extension. */
  void add(byte[] bytes, int from, int length, long crc) {
    if (size == ends.length) {
      ends = Arrays.copyOf(ends, 2 * size);
      hashes = Arrays.copyOf(hashes, 2 * size);
      crcs = Arrays.copyOf(crcs, 2 * size);
    }
    int start = start(size);
    if (start + length > names.length) {
      names = Arrays.copyOf(names, 2 * (start + length));
    }
    System.arraycopy(bytes, from, names, start, length);
    hasher.reset();
    hasher.update(bytes, from, length);
    ends[size] = start + length;
    hashes[size] = (int) hasher.getValue() | 1;
    crcs[size++] = crc;
  }

  void add(String path, long crc) {
    byte[] bytes = path.getBytes(UTF_8);
    add(bytes, 0, bytes.length, crc);
  }

  int size() {
    return size;
  }

  /** Of the name; never 0. */
  int hash(int index) {
    return hashes[index];
  }

  long crc(int index) {
    return crcs[index];
  }

  String className(int index) {
    return new String(names, start(index), ends[index] - start(index), UTF_8).replace('/', '.');
  }

  private int start(int index) {
    return index == 0 ? 0 : ends[index - 1];
  }
}
