package clagent.analysis;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Reads JFR's compressed numbers and strings from any place in a file. */
final class Cursor {
  private static final int CHARS = 4;
  private static final int FIRST_ENCODING_WITH_TEXT = 3;

  private final FileChannel file;
  private final ByteBuffer window = ByteBuffer.allocate(8192).limit(0);
  private long windowStart;
  private long position;

  Cursor(FileChannel file) {
    this.file = file;
  }

  Cursor at(long position) {
    this.position = position;
    return this;
  }

  long position() {
    return position;
  }

  byte readByte() throws IOException {
    if (position < windowStart || position >= windowStart + window.limit()) {
      if (position < 0 || file.read(window.clear(), position) <= 0) {
        window.limit(0);
        throw new EOFException();
      }
      window.flip();
      windowStart = position;
    }
    return window.get((int) (position++ - windowStart));
  }

  /** Seven bits to a byte, and all eight of the ninth. */
  long readLong() throws IOException {
    long value = 0;
    for (int shift = 0; shift < 56; shift += 7) {
      byte next = readByte();
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
    return value | (long) readByte() << 56;
  }

  void skipLongs(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      readLong();
    }
  }

  /** Exact for ASCII, which is all that is looked for. */
  String readString() throws IOException {
    int encoding = readByte();
    StringBuilder text = new StringBuilder();
    for (long left = encoding < FIRST_ENCODING_WITH_TEXT ? 0 : readLong(); left > 0; left--) {
      text.append((char) (encoding == CHARS ? readLong() : readByte()));
    }
    return text.toString();
  }
}
