package clagent.format.jfr;

import clagent.format.event.Fact;
import clagent.format.event.FactEncoder;
import clagent.format.event.FieldWriter;
import clagent.format.event.JdkClass;
import clagent.format.event.JdkLoader;
import clagent.format.event.JvmIdentity;
import clagent.format.event.Occurrence;
import clagent.format.event.ThreadRef;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Encodes one chunk, which is whole after every flush: each appends its events and a checkpoint of
 * the constants that are new, and gives the chunk a new header. One thread uses it.
 */
public final class ChunkWriter {
  private static final int VERSION = 2 << 16 | 1;
  private static final long TICKS_PER_SECOND = 1_000_000_000;
  private static final int COMPRESSED_NUMBERS = 1;
  private static final int LAST_CHUNK = 2;
  private static final int FLUSH_CHECKPOINT = 1;

  /** Above what a checkpoint, and the metadata's event, take for their own fields. */
  private static final int FRAMING_BYTES = 256;

  private static final Map<Class<?>, Integer> TYPES = new HashMap<>();

  static {
    for (Class<?> type : FactEncoder.TYPES) {
      TYPES.put(type, TYPES.size());
    }
  }

  /** One instant on both clocks. Events are timed by System.nanoTime. */
  public record Origin(long epochNanos, long nanoTime) {}

  /** Bytes to append at an offset in the chunk, and the header that then makes them part of it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Flush(long offset, byte[] appended, byte[] header) {}

  private final Origin origin;
  private final long startTicks;
  private final Dictionary dictionary = new Dictionary();
  private final Bytes events = new Bytes();
  private final Bytes event = new Bytes();
  private final FieldWriter fields = new EncodedFields();
  private long flushed = ChunkLayout.HEADER_SIZE;
  private long checkpointAt;
  private long metadataAt;

  /** The chunk opens with the JVM's identity, where {@link #writerOf} finds it. */
  public ChunkWriter(Origin origin, long start, JvmIdentity jvm, ThreadRef thread) {
    this.origin = origin;
    this.startTicks = ticks(start);
    add(new Occurrence<>(jvm, start, start, thread, List.of()));
  }

  /** The JVM that wrote the file which starts with these bytes; null where no agent of ours did. */
  public static @Nullable JvmIdentity writerOf(ByteBuffer file) {
    try {
      if (file.getInt(0) != ChunkLayout.MAGIC) {
        return null;
      }
      long[] numbers =
          new long[8]; // size, type, start, duration, thread, stack, and its two fields
      file.position(ChunkLayout.HEADER_SIZE);
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = ChunkLayout.number(file);
      }
      return numbers[1] == typeId(JvmIdentity.class)
          ? new JvmIdentity(numbers[6], numbers[7])
          : null;
    } catch (BufferUnderflowException
        | IndexOutOfBoundsException
        | IllegalArgumentException tooShort) {
      return null;
    }
  }

  public static int typeId(Class<? extends Fact> type) {
    return JfrType.FIRST_EVENT_ID + Objects.requireNonNull(TYPES.get(type));
  }

  public static void writeFields(Fact fact, FieldWriter out) {
    FactEncoder.write(typeId(fact.getClass()) - JfrType.FIRST_EVENT_ID, fact, out);
  }

  public void add(Occurrence<?> occurrence) {
    event.cutTo(0);
    event
        .number(typeId(occurrence.fact().getClass()))
        .number(ticks(occurrence.start()))
        .number(occurrence.end() - occurrence.start())
        .number(dictionary.thread(occurrence.thread()))
        .number(dictionary.stack(occurrence.stack()));
    writeFields(occurrence.fact(), fields);
    events.event(event);
  }

  /** The most that the next flush would append; 0 where there is nothing to flush. */
  public int unflushedSize() {
    return events.size() == 0
        ? 0
        : events.size()
            + dictionary.freshSize()
            + FRAMING_BYTES
            + (metadataAt == 0 ? Metadata.BYTES.size() : 0);
  }

  /** The size of the chunk at its last flush; 0 before the first. */
  public long flushedSize() {
    return metadataAt == 0 ? 0 : flushed;
  }

  /** The most that the chunk would take if it were flushed now. */
  public long size() {
    return flushed + unflushedSize();
  }

  /** Roughly the heap that {@link #forget} would free. */
  public long heapBytes() {
    return dictionary.heapBytes();
  }

  /** Forgets which constants were written. That costs file size and never data. */
  public void forget() {
    dictionary.forget();
  }

  /** If it throws, as it may with the heap full, nothing has changed. */
  public Flush flush(long now, boolean last) {
    Bytes out = new Bytes().append(events, events.size());
    long metadata = metadataAt;
    if (metadata == 0) {
      metadata = flushed + out.size();
      // The JDK's parser carries constants over from a chunk whose metadata has the same id.
      long id = origin.epochNanos() + startTicks;
      out.event(
          new Bytes()
              .number(ChunkLayout.METADATA)
              .number(startTicks)
              .number(0)
              .number(id)
              .append(Metadata.BYTES, Metadata.BYTES.size()));
    }
    long checkpoint = flushed + out.size();
    Bytes constants =
        new Bytes()
            .number(ChunkLayout.CHECKPOINT)
            .number(ticks(now))
            .number(0)
            .number(checkpointAt == 0 ? 0 : checkpointAt - checkpoint)
            .number(FLUSH_CHECKPOINT);
    dictionary.writeFresh(constants);
    out.event(constants);
    byte[] header = new byte[ChunkLayout.HEADER_SIZE];
    ByteBuffer.wrap(header)
        .putInt(ChunkLayout.MAGIC)
        .putInt(VERSION)
        .putLong(flushed + out.size())
        .putLong(checkpoint)
        .putLong(metadata)
        .putLong(origin.epochNanos() + startTicks)
        .putLong(ticks(now) - startTicks)
        .putLong(startTicks)
        .putLong(TICKS_PER_SECOND)
        .putInt(COMPRESSED_NUMBERS | (last ? LAST_CHUNK : 0));
    Flush flush = new Flush(flushed, out.toArray(), header);

    flushed += out.size();
    checkpointAt = checkpoint;
    metadataAt = metadata;
    events.clear();
    dictionary.clearFresh();
    return flush;
  }

  private long ticks(long nanoTime) {
    return nanoTime - origin.nanoTime();
  }

  private final class EncodedFields implements FieldWriter {
    @Override
    public void text(@Nullable String value) {
      if (value == null) {
        event.number(0);
      } else {
        event.number(ChunkLayout.POOLED_STRING).number(dictionary.string(value));
      }
    }

    @Override
    public void number(long value) {
      event.number(value);
    }

    @Override
    public void flag(boolean value) {
      event.number(value ? 1 : 0);
    }

    @Override
    public void jdkClass(JdkClass value) {
      event.number(dictionary.type(value.name(), value.loader()));
    }

    @Override
    public void jdkLoader(@Nullable JdkLoader value) {
      event.number(dictionary.loader(value));
    }
  }
}
