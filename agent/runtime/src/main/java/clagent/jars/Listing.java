package clagent.jars;

import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.classes.Source;
import java.util.List;
import java.util.zip.CRC32;

/** The classes of one jar or directory, packed: a large path has a hundred thousand. */
final class Listing {
  /** In place of the CRC of a file in a directory. */
  static final long UNREAD = -1;

  /** What its manifest adds to the path. */
  List<Source> classPath = List.of();

  boolean signed;

  /** The hashes of the names, never 0, and the CRCs of the files; read them up to the size. */
  final int[] hashes;

  final long[] crcs;

  private final CRC32 hasher = new CRC32(); // An intrinsic, so fast before anything is compiled.
  private final byte[] names;
  private final int[] starts;
  private final int[] lengths;
  private int size;

  /** Its classes' paths are somewhere in these bytes. */
  Listing(byte[] names, int capacity) {
    this.names = names;
    this.hashes = new int[capacity];
    this.crcs = new long[capacity];
    this.starts = new int[capacity];
    this.lengths = new int[capacity];
  }

  /** Adds a class by its path, without the extension. */
  void add(int start, int length, long crc) {
    hasher.reset();
    hasher.update(names, start, length);
    hashes[size] = (int) hasher.getValue() | 1;
    starts[size] = start;
    lengths[size] = length;
    crcs[size++] = crc;
  }

  int size() {
    return size;
  }

  String className(int index) {
    return new String(names, starts[index], lengths[index], UTF_8).replace('/', '.');
  }
}
