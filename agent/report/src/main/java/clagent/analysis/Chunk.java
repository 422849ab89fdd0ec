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
record Chunk(Path file, long offset, ByteBuffer header, boolean whole) {
  private static final byte FINISHED = 0;
  private static final int FLUSH_FLAG = 1;

  /** The readable part of the chunk at this offset, or null where it has none. */
  static @Nullable Chunk at(Path file, FileChannel in, long offset) throws IOException {
    ByteBuffer header = ByteBuffer.allocate(HEADER_SIZE);
    if (in.read(header, offset) < HEADER_SIZE || header.getInt(0) != MAGIC) {
      return null;
    }
    long size = header.getLong(SIZE_AT);
    long available = in.size() - offset;
    if (header.get(STATE_AT) == FINISHED && size > HEADER_SIZE && size <= available) {
      return new Chunk(file, offset, header, true);
    }
    return endAtLastFlush(header, new Cursor(in), offset, available)
        ? new Chunk(file, offset, header, false)
        : null;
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

  /** Appends what a report needs of it. */
  void appendTo(FileChannel copy) throws IOException {
    long start = copy.position();
    copy.write(header.duplicate().clear());
    try (FileChannel in = FileChannel.open(file)) {
      long end = offset + size();
      for (long at = offset + HEADER_SIZE; at < Math.min(end, in.size()); ) {
        at += in.transferTo(at, end - at, copy);
      }
    }
    StackPools.unlink(
        copy, start + header.getLong(METADATA_AT), start + header.getLong(CHECKPOINT_AT));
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
