package clagent.analysis;

import static clagent.format.jfr.ChunkLayout.CHECKPOINT;
import static clagent.format.jfr.ChunkLayout.CHECKPOINT_AT;
import static clagent.format.jfr.ChunkLayout.DURATION_NANOS_AT;
import static clagent.format.jfr.ChunkLayout.HEADER_SIZE;
import static clagent.format.jfr.ChunkLayout.MAGIC;
import static clagent.format.jfr.ChunkLayout.METADATA;
import static clagent.format.jfr.ChunkLayout.METADATA_AT;
import static clagent.format.jfr.ChunkLayout.SIZE_AT;
import static clagent.format.jfr.ChunkLayout.START_NANOS_AT;
import static clagent.format.jfr.ChunkLayout.STATE_AT;

import clagent.format.event.JvmIdentity;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One chunk of a JFR file. The JDK's parser refuses, or waits for ever on, a chunk that is
 * unfinished or cut short; a new header over the part up to its last flush makes that readable.
 */
record Chunk(Path file, long offset, ByteBuffer header, boolean whole, @Nullable JvmIdentity jvm) {
  private static final byte FINISHED = 0;
  private static final int FLUSH_FLAG = 1;

  /** The magic number and the major version. */
  private static final long OPENING = (long) MAGIC << 16 | 2;

  private static final int OPENING_SIZE = 6;

  /** The readable part of the chunk at this offset, or null where it has none. */
  static @Nullable Chunk at(Path file, FileChannel in, long offset) throws IOException {
    ByteBuffer header = ByteBuffer.allocate(HEADER_SIZE);
    if (in.read(header, offset) < HEADER_SIZE || header.getInt(0) != MAGIC) {
      return null;
    }
    long size = header.getLong(SIZE_AT);
    long available = in.size() - offset;
    boolean whole = header.get(STATE_AT) == FINISHED && size > HEADER_SIZE && size <= available;
    Cursor cursor = new Cursor(in);
    if (!whole && !endAtLastFlush(header, cursor, offset, available)) {
      return null;
    }
    JvmIdentity jvm = ChunkOwner.of(cursor, offset, header.getLong(METADATA_AT));
    return new Chunk(file, offset, header, whole, jvm);
  }

  /** Where the next chunk starts, or -1. A killed JVM leaves bytes after its last chunk. */
  static long next(FileChannel in, long from) throws IOException {
    Cursor cursor = new Cursor(in).at(from);
    try {
      long last = 0;
      while (last != OPENING) {
        last = ((last << 8) | (cursor.readByte() & 0xFF)) & ((1L << (8 * OPENING_SIZE)) - 1);
      }
      return cursor.position() - OPENING_SIZE;
    } catch (EOFException none) {
      return -1;
    }
  }

  /** The JDK's recorder starts each chunk at the very instant that it ends the one before. */
  boolean continues(Chunk last) {
    return jvm == null
        ? last.jvm == null && startNanos() == last.endNanos()
        : jvm.equals(last.jvm) && startNanos() > last.startNanos();
  }

  long size() {
    return header.getLong(SIZE_AT);
  }

  long startNanos() {
    return header.getLong(START_NANOS_AT);
  }

  long endNanos() {
    return startNanos() + header.getLong(DURATION_NANOS_AT);
  }

  /** Appends it under the header that was read, though its JVM may have written a later one. */
  void appendTo(FileChannel copy) throws IOException {
    copy.write(header.duplicate().clear());
    try (FileChannel in = FileChannel.open(file)) {
      long end = offset + size();
      for (long at = offset + HEADER_SIZE; at < Math.min(end, in.size()); ) {
        at += in.transferTo(at, end - at, copy);
      }
    }
  }

  /** At a flush, every name and thread that the events so far refer to has been written. */
  private static boolean endAtLastFlush(ByteBuffer header, Cursor in, long offset, long available)
      throws IOException {
    boolean flushed = false;
    long metadata = 0;
    try {
      for (long at = HEADER_SIZE, size; at < available; at += size) {
        size = in.at(offset + at).readLong();
        long type = in.readLong();
        if (size <= 0 || size > available - at) {
          break;
        } else if (type == METADATA) {
          metadata = at;
        } else if (type == CHECKPOINT && metadata != 0 && isFlush(in)) {
          header.putLong(SIZE_AT, at + size).putLong(CHECKPOINT_AT, at);
          header.putLong(METADATA_AT, metadata).put(STATE_AT, FINISHED);
          flushed = true;
        }
      }
    } catch (EOFException cutInsideAnEvent) {
      return flushed;
    }
    return flushed;
  }

  private static boolean isFlush(Cursor checkpoint) throws IOException {
    checkpoint.skipLongs(3); // start, duration, link
    return (checkpoint.readByte() & FLUSH_FLAG) != 0;
  }
}
