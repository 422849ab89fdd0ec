package clagent.jfr;

import static clagent.format.jfr.ChunkLayout.CHAR_STRING;
import static clagent.format.jfr.ChunkLayout.CHECKPOINT;
import static clagent.format.jfr.ChunkLayout.CHECKPOINT_AT;
import static clagent.format.jfr.ChunkLayout.HEADER_SIZE;
import static clagent.format.jfr.ChunkLayout.MAX_NUMBER_SIZE;
import static clagent.format.jfr.ChunkLayout.METADATA;
import static clagent.format.jfr.ChunkLayout.METADATA_AT;
import static clagent.format.jfr.ChunkLayout.POOLED_STRING;
import static clagent.format.jfr.ChunkLayout.SIZE_AT;
import static clagent.format.jfr.ChunkLayout.number;

import clagent.format.jfr.ChunkLayout;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.jfr.EventType;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import jdk.jfr.ValueDescriptor;

/**
 * Writes a recording with only the events that it asked for. Recordings share their chunks, so ours
 * also holds whatever another one took: the environment and the command line, under a stock
 * profile.
 */
final class OwnEvents {
  /** By type id, the fields in which to look for pooled strings; the JVM's events pool none. */
  private final Map<Long, List<ValueDescriptor>> kept = new HashMap<>();

  private final Set<Long> usedStrings = new HashSet<>();
  private final List<ByteBuffer> headers = new ArrayList<>();
  private long stringType;

  private OwnEvents() {
    Map<String, String> asked = JdkEvents.settings(Budget.Detail.FULL);
    for (EventType type : FlightRecorder.getFlightRecorder().getEventTypes()) {
      if (type.getName().startsWith("clagent.")) {
        kept.put(type.getId(), type.getFields());
      } else if (asked.containsKey(type.getName() + "#enabled")) {
        kept.put(type.getId(), List.of());
      }
    }
  }

  /** The recording must have stopped. Nothing of the other's touches the file at any time. */
  static void write(Recording recording, Path file) throws IOException {
    OwnEvents own = new OwnEvents();
    // A header gives offsets in what follows it, and a string may come before its use.
    own.copy(recording, OutputStream.nullOutputStream());
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      own.copy(recording, out);
    }
  }

  private void copy(Recording recording, OutputStream out) throws IOException {
    try (InputStream chunks = recording.getStream(null, null)) {
      if (chunks == null) {
        throw new IOException("JFR has no data");
      }
      DataInputStream in = new DataInputStream(new BufferedInputStream(chunks));
      byte[] header = new byte[HEADER_SIZE];
      for (int chunk = 0; in.readNBytes(header, 0, HEADER_SIZE) == HEADER_SIZE; chunk++) {
        if (chunk == headers.size()) {
          headers.add(ByteBuffer.wrap(header.clone()));
        }
        out.write(headers.get(chunk).array());
        copyChunk(in, ByteBuffer.wrap(header).getLong(SIZE_AT), headers.get(chunk), out);
      }
    } catch (BufferUnderflowException | IllegalArgumentException e) {
      throw new IOException("JFR's format has changed", e);
    }
  }

  @SuppressWarnings("ByteBufferBackingArray") // Each event wraps an array of its own.
  private void copyChunk(DataInputStream in, long size, ByteBuffer header, OutputStream out)
      throws IOException {
    long written = HEADER_SIZE;
    long lastCheckpoint = 0;
    for (long read = HEADER_SIZE; read < size; ) {
      ByteBuffer event = next(in);
      read += event.limit();
      long type = number(event);
      List<ValueDescriptor> fields = kept.get(type);
      if (type == METADATA) {
        header.putLong(METADATA_AT, written);
      } else if (type == CHECKPOINT) {
        mendCheckpoint(event, lastCheckpoint - written);
        lastCheckpoint = written;
      } else if (fields != null) {
        noteStrings(event, fields);
      } else {
        continue;
      }
      out.write(event.array());
      written += event.limit();
    }
    header.putLong(SIZE_AT, written).putLong(CHECKPOINT_AT, lastCheckpoint);
  }

  /** Links it to the one before, and blanks the pooled strings that no kept event uses. */
  private void mendCheckpoint(ByteBuffer event, long toPrevious) {
    number(event); // start
    number(event); // duration
    int link = event.position();
    if (number(event) != 0) {
      event.put(link, ChunkLayout.link(toPrevious));
    }
    event.get(); // flags
    if (number(event) == 1 && number(event) == stringType) { // The JVM writes this pool alone.
      for (long count = number(event); count > 0; count--) {
        passString(event, !usedStrings.contains(number(event)));
      }
    }
  }

  private void noteStrings(ByteBuffer event, List<ValueDescriptor> fields) {
    for (ValueDescriptor field : fields) {
      switch (field.getTypeName()) {
        case "java.lang.String" -> {
          stringType = field.getTypeId();
          passString(event, false);
        }
        case "byte" -> event.get();
        case "float" -> event.getFloat();
        case "double" -> event.getDouble();
        default -> number(event);
      }
    }
  }

  private void passString(ByteBuffer event, boolean blank) {
    int encoding = event.get();
    if (encoding == POOLED_STRING) {
      usedStrings.add(number(event));
    } else if (encoding > POOLED_STRING) {
      for (long left = number(event); left > 0; ) {
        boolean charGoesOn = event.get() < 0 && encoding == CHAR_STRING;
        left -= charGoesOn ? 0 : 1;
        if (blank) {
          event.put(event.position() - 1, (byte) (charGoesOn ? 0x80 : 0));
        }
      }
    }
  }

  /** One whole event, positioned after the size with which it starts. */
  private static ByteBuffer next(DataInputStream in) throws IOException {
    byte[] prefix = new byte[MAX_NUMBER_SIZE];
    int length = 0;
    do {
      prefix[length++] = in.readByte();
    } while (prefix[length - 1] < 0 && length < prefix.length);
    byte[] event = Arrays.copyOf(prefix, Math.toIntExact(number(ByteBuffer.wrap(prefix))));
    in.readFully(event, length, event.length - length);
    return ByteBuffer.wrap(event).position(length);
  }
}
