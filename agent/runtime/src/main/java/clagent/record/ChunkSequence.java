package clagent.record;

import clagent.format.event.JvmIdentity;
import clagent.format.jfr.ChunkWriter;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * The chunks of one file, and their flushes on the way to a destination that may fail for a while.
 */
final class ChunkSequence {
  /** A parser holds all the constants of a chunk at once. */
  private static final long MOST_CHUNK_BYTES = 32 << 20;

  private static final int MOST_UNFLUSHED_BYTES = 256 << 10;
  private static final long MOST_HEAP_BYTES =
      Math.min(24 << 20, Runtime.getRuntime().maxMemory() / 16);

  /** Once events have become rare, the constants of the start-up are not worth their heap. */
  private static final long IDLE_HEAP_BYTES = 512 << 10;

  private static final int IDLE_ROUNDS = 10;
  private static final int IDLE_EVENTS = 20;

  /** Queued before its flush is made: one lost to a full heap would leave a hole in the file. */
  private static final class Unwritten {
    final long chunkAt;
    ChunkWriter.@Nullable Flush flush;

    Unwritten(long chunkAt) {
      this.chunkAt = chunkAt;
    }
  }

  private final Destination destination;
  private final ChunkWriter.Origin origin;
  private final JvmIdentity jvm;
  private final Queue<Unwritten> unwritten = new ConcurrentLinkedQueue<>();
  private long unwrittenBytes;
  private ChunkWriter chunk;
  private long chunkAt;
  private long chunkStart;
  private long lastFlush;
  private int unflushedEvents;
  private int eventsInRound;
  private int idleRounds;

  ChunkSequence(Destination destination, ChunkWriter.Origin origin, long start, JvmIdentity jvm) {
    this.destination = destination;
    this.origin = origin;
    this.jvm = jvm;
    this.chunkStart = start;
    this.lastFlush = start;
    this.chunk = newChunk();
  }

  ChunkWriter current() {
    return chunk;
  }

  /** The most that the file would take if it were flushed now. */
  long size() {
    return chunkAt + chunk.size();
  }

  long unwrittenBytes() {
    return unwrittenBytes;
  }

  /** Call it after each event that is to stay. */
  void added(boolean mayEndChunk) {
    unflushedEvents++;
    eventsInRound++;
    if (chunk.unflushedSize() > MOST_UNFLUSHED_BYTES) {
      flush(false);
      if (mayEndChunk && chunk.size() > MOST_CHUNK_BYTES) {
        beginNext();
      } else if (chunk.heapBytes() > MOST_HEAP_BYTES) {
        chunk.forget();
      }
    }
  }

  void endRound(boolean last) {
    flush(last);
    if (last && !unwritten.isEmpty()) {
      destination.moveToTemporaryFolder();
      flush(true);
    }
    idleRounds = eventsInRound > IDLE_EVENTS ? 0 : Math.min(IDLE_ROUNDS, idleRounds + 1);
    eventsInRound = 0;
    if (chunk.heapBytes() > (idleRounds == IDLE_ROUNDS ? IDLE_HEAP_BYTES : MOST_HEAP_BYTES)) {
      chunk.forget();
    }
  }

  void beginNext() {
    flush(false);
    abandonUnflushed();
  }

  /** Ends the chunk at its last flush, and returns how many events that leaves out. */
  int abandonUnflushed() {
    int lost = unflushedEvents + 1;
    long nextAt = chunkAt + chunk.flushedSize();
    chunkStart = lastFlush; // Readers tell one JVM's chunks by that.
    beginAgain();
    chunkAt = nextAt;
    return lost;
  }

  /** Begins a chunk that will replace the last one. */
  void beginAgain() {
    chunk = newChunk();
    unflushedEvents = 0;
  }

  private ChunkWriter newChunk() {
    return new ChunkWriter(origin, chunkStart, jvm, Recorder.currentThread());
  }

  private void flush(boolean last) {
    if (chunk.unflushedSize() > 0) {
      long now = System.nanoTime();
      Unwritten place = new Unwritten(chunkAt);
      unwritten.add(place);
      ChunkWriter.Flush flush = chunk.flush(now, last);
      place.flush = flush;
      unwrittenBytes += flush.appended().length;
      unflushedEvents = 0;
      lastFlush = now;
    }
    for (Unwritten next = unwritten.peek(); next != null; next = unwritten.peek()) {
      ChunkWriter.Flush flush = next.flush;
      if (flush != null && !destination.write(next.chunkAt, flush)) {
        return;
      }
      unwritten.remove();
      unwrittenBytes -= flush == null ? 0 : flush.appended().length;
    }
  }
}
