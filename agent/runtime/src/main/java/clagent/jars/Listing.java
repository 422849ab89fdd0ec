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

  boolean signed;

  /** The hashes of the names, never 0, and the CRCs of the files; read them up to the size. */
  final int[] hashes;

  final long[] crcs;

  private final CRC32 hasher = new CRC32(); // An intrinsic, so fast before anything is compiled.
  private final byte[] names;
  private final int[] starts;
  private final int[] lengths;
  private int size;
  private int[] resources = new int[16];
  private int resourceCount;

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
    hashes[size] = hash(hasher, names, start, length);
    starts[size] = start;
    lengths[size] = length;
    crcs[size++] = crc;
  }

  /** Adds any other file of a jar, by its path. */
  void addResource(int start, int length) {
    if (resourceCount == resources.length) {
      resources = Arrays.copyOf(resources, 2 * resourceCount);
    }
    resources[resourceCount++] = hash(hasher, names, start, length);
  }

  /** The hashes of those paths. */
  int[] resources() {
    return Arrays.copyOf(resources, resourceCount);
  }

  static int hash(String path) {
    byte[] bytes = path.getBytes(UTF_8);
    return hash(new CRC32(), bytes, 0, bytes.length);
  }

  private static int hash(CRC32 hasher, byte[] bytes, int start, int length) {
    hasher.reset();
    hasher.update(bytes, start, length);
    return (int) hasher.getValue() | 1;
  }

  int size() {
    return size;
  }

  String className(int index) {
    return new String(names, starts[index], lengths[index], UTF_8).replace('/', '.');
  }
}
