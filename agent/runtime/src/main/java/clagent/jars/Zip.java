package clagent.jars;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.ZipException;

/**
 * The central directory of a zip (PKWARE's APPNOTE, 4.3). ZipFile cannot read a jar that is stored
 * inside another, and shares its locks with the loaders. An entry is the position of its header.
 */
final class Zip {
  private static final int END = 22;
  private static final int END_64 = 56;
  private static final int LOCATOR_64 = 20;
  private static final int HEADER = 46;
  private static final int LOCAL_HEADER = 30;
  private static final int MAX_DIRECTORY = 64 << 20;
  private static final int MAX_HEAD = 1 << 20;
  private static final int STORED_SIZE = 20;
  private static final int SIZE = 24;
  private static final int OFFSET = 42;
  private static final long IN_EXTRA_FIELD = 0xFFFFFFFFL;

  final byte[] directory;
  final int[] entries;
  private final File file;

  /** Where offsets count from: an executable jar may begin with a script. */
  private final long origin;

  private Zip(File file, long start, long length) throws IOException {
    this.file = file;
    // Few jars have a comment, so the short tail is tried first.
    byte[] tail = tail(start, length, END);
    if (endIn(tail) < 0) {
      tail = tail(start, length, END + 0xFFFF);
    }
    int end = endIn(tail);
    if (end < 0) {
      throw new ZipException("not a zip");
    }
    long size = number(tail, end + 12, 4);
    long offset = number(tail, end + 16, 4);
    int end64 = end - LOCATOR_64 - END_64;
    if (end64 >= 0 && number(tail, end64, 4) == 0x06064b50) {
      size = number(tail, end64 + 40, 8);
      offset = number(tail, end64 + 48, 8);
      end = end64;
    }
    long at = start + length - tail.length + end - size;
    if (size < 0 || size > MAX_DIRECTORY || at < start) {
      throw new ZipException("bad central directory");
    }
    this.origin = at - offset;
    this.directory = read(at, (int) size);
    this.entries = headers();
  }

  static Zip of(File file) throws IOException {
    if (!file.isFile()) { // Opening a pipe would block.
      throw new ZipException("not a file");
    }
    return new Zip(file, 0, file.length());
  }

  /** Spring Boot stores its jars as they are. */
  Zip nested(int entry) throws IOException {
    if (isCompressed(entry)) {
      throw new ZipException("compressed");
    }
    return new Zip(file, dataOf(entry), wide(entry, STORED_SIZE));
  }

  /** An entry's content, up to a megabyte. */
  byte[] head(int entry) throws IOException {
    byte[] stored = read(dataOf(entry), (int) Math.min(wide(entry, STORED_SIZE), MAX_HEAD));
    if (!isCompressed(entry)) {
      return stored;
    }
    byte[] content = new byte[(int) Math.min(wide(entry, SIZE), MAX_HEAD)];
    Inflater inflater = new Inflater(true);
    try {
      inflater.setInput(stored);
      int size = inflater.inflate(content);
      return size == content.length ? content : Arrays.copyOf(content, size);
    } catch (DataFormatException damaged) {
      throw new ZipException(damaged.getMessage());
    } finally {
      inflater.end();
    }
  }

  /** The entry of this name, or -1. */
  int find(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    for (int entry : entries) {
      if (nameLength(entry) == bytes.length && startsWith(entry, bytes)) {
        return entry;
      }
    }
    return -1;
  }

  long crc(int entry) {
    return u2(entry + 16) | (long) u2(entry + 18) << 16;
  }

  int nameStart(int entry) {
    return entry + HEADER;
  }

  int nameLength(int entry) {
    return u2(entry + 28);
  }

  String name(int entry) {
    return new String(directory, nameStart(entry), nameLength(entry), UTF_8);
  }

  boolean startsWith(int entry, byte[] text) {
    return nameLength(entry) >= text.length && holds(nameStart(entry), text);
  }

  boolean endsWith(int entry, byte[] text) {
    int from = nameLength(entry) - text.length;
    return from >= 0 && holds(nameStart(entry) + from, text);
  }

  private boolean holds(int at, byte[] text) {
    for (int i = 0; i < text.length; i++) {
      if (directory[at + i] != text[i]) {
        return false;
      }
    }
    return true;
  }

  private int[] headers() throws ZipException {
    int[] found = new int[directory.length / HEADER];
    int count = 0;
    for (int at = 0; at < directory.length; ) {
      if (at + HEADER > directory.length || u2(at) != 0x4b50 || u2(at + 2) != 0x0201) {
        throw new ZipException("bad header");
      }
      found[count++] = at;
      at += HEADER + nameLength(at) + u2(at + 30) + u2(at + 32);
      if (at > directory.length) {
        throw new ZipException("a header runs past the directory");
      }
    }
    return Arrays.copyOf(found, count);
  }

  private boolean isCompressed(int entry) {
    return u2(entry + 10) != 0;
  }

  /** A size or offset, which any writer may have put in the zip64 extra field (APPNOTE 4.5.3). */
  private long wide(int entry, int field) throws ZipException {
    long value = number(directory, entry + field, 4);
    if (value != IN_EXTRA_FIELD) {
      return value;
    }
    int skipped = 0;
    for (int earlier : new int[] {SIZE, STORED_SIZE, OFFSET}) {
      if (earlier == field) {
        break;
      }
      skipped += number(directory, entry + earlier, 4) == IN_EXTRA_FIELD ? 8 : 0;
    }
    int at = nameStart(entry) + nameLength(entry);
    for (int end = at + u2(entry + 30); at + 12 + skipped <= end; at += 4 + u2(at + 2)) {
      if (u2(at) == 1 && number(directory, at + 4 + skipped, 8) >= 0) {
        return number(directory, at + 4 + skipped, 8);
      }
    }
    throw new ZipException("bad zip64 field");
  }

  private long dataOf(int entry) throws IOException {
    long at = origin + wide(entry, OFFSET);
    byte[] header = read(at, LOCAL_HEADER);
    if (number(header, 0, 4) != 0x04034b50) {
      throw new ZipException("bad local header");
    }
    return at + LOCAL_HEADER + number(header, 26, 2) + number(header, 28, 2);
  }

  private byte[] tail(long start, long length, int endSize) throws IOException {
    int size = (int) Math.min(length, endSize + LOCATOR_64 + END_64);
    return read(start + length - size, size);
  }

  private static int endIn(byte[] tail) {
    for (int at = tail.length - END; at >= 0; at--) {
      if (number(tail, at, 4) == 0x06054b50 && at + END + number(tail, at + 20, 2) <= tail.length) {
        return at;
      }
    }
    return -1;
  }

  /** No file stays open, so none is kept from being deleted. */
  private byte[] read(long at, int size) throws IOException {
    try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
      byte[] bytes = new byte[size];
      in.seek(at);
      in.readFully(bytes);
      return bytes;
    }
  }

  private int u2(int at) {
    return (directory[at] & 0xFF) | (directory[at + 1] & 0xFF) << 8;
  }

  private static long number(byte[] bytes, int at, int size) {
    long value = 0;
    for (int i = size - 1; i >= 0; i--) {
      value = value << 8 | (bytes[at + i] & 0xFF);
    }
    return value;
  }
}
