package clagent.analysis;

import static clagent.format.jfr.ChunkLayout.CHAR_STRING;
import static clagent.format.jfr.ChunkLayout.MAX_NUMBER_SIZE;
import static clagent.format.jfr.ChunkLayout.POOLED_STRING;

import clagent.format.jfr.ChunkLayout;
import java.io.EOFException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Reads JFR's compressed numbers and strings from any place in a file. */
final class Cursor {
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
    byte next = ahead().get();
    position++;
    return next;
  }

  long readLong() throws IOException {
    try {
      long value = ChunkLayout.number(ahead());
      position = windowStart + window.position();
      return value;
    } catch (BufferUnderflowException cutInsideANumber) {
      throw new EOFException();
    }
  }

  /** The window at this position, with a whole number in it unless the file ends first. */
  private ByteBuffer ahead() throws IOException {
    if (position < windowStart || position > windowStart + window.limit() - MAX_NUMBER_SIZE) {
      if (position < 0 || file.read(window.clear(), position) <= 0) {
        window.limit(0);
        throw new EOFException();
      }
      window.flip();
      windowStart = position;
    }
    return window.position((int) (position - windowStart));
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
    for (long left = encoding <= POOLED_STRING ? 0 : readLong(); left > 0; left--) {
      text.append((char) (encoding == CHAR_STRING ? readLong() : readByte()));
    }
    return text.toString();
  }
}
