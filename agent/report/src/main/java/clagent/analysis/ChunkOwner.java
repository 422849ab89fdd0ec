package clagent.analysis;

import clagent.format.event.JvmIdentity;
import clagent.format.jfr.ChunkLayout;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@link JvmIdentity} that starts each chunk of the agent's. The JDK's parser would build
 * all of a chunk's constants first, and does not say where one chunk ends.
 */
final class ChunkOwner {
  private static final String TYPE = JvmIdentity.class.getAnnotation(Name.class).value();

  private final List<String> fields = new ArrayList<>();
  private String typeId = "";

  private ChunkOwner() {}

  /** Null for a chunk that the JDK's recorder wrote. */
  static @Nullable JvmIdentity of(Cursor in, long chunk, long metadata) throws IOException {
    try {
      var layout = new ChunkOwner();
      layout.readMetadata(in.at(chunk + metadata));
      return layout.typeId.isEmpty() ? null : layout.firstEvent(in, chunk);
    } catch (EOFException | IndexOutOfBoundsException damaged) {
      return null; // The parser meets the same damage, and reports it.
    }
  }

  /** The metadata is a table of strings, then a tree of elements whose attributes index it. */
  private void readMetadata(Cursor in) throws IOException {
    in.skipLongs(5); // size, type, start, duration, version
    List<String> strings = new ArrayList<>();
    for (long left = in.readLong(); left > 0; left--) {
      strings.add(in.readString());
    }
    for (long elements = strings.contains(TYPE) ? 1 : 0;
        elements > 0;
        elements += in.readLong() - 1) {
      String element = strings.get((int) in.readLong());
      Map<String, String> attributes = new HashMap<>();
      for (long left = in.readLong(); left > 0; left--) {
        attributes.put(strings.get((int) in.readLong()), strings.get((int) in.readLong()));
      }
      if (element.equals("class") && !typeId.isEmpty()) {
        return;
      } else if (element.equals("class") && TYPE.equals(attributes.get("name"))) {
        typeId = attributes.getOrDefault("id", "");
      } else if (element.equals("field") && !typeId.isEmpty()) {
        fields.add(attributes.getOrDefault("name", ""));
      }
    }
  }

  private @Nullable JvmIdentity firstEvent(Cursor in, long chunk) throws IOException {
    long at = chunk + ChunkLayout.HEADER_SIZE;
    long size = in.at(at).readLong();
    long type = in.readLong();
    while (size > 0 && (type == ChunkLayout.METADATA || type == ChunkLayout.CHECKPOINT)) {
      at += size;
      size = in.at(at).readLong();
      type = in.readLong();
    }
    if (!typeId.equals(Long.toString(type))) {
      return null;
    }
    // Times, the thread and the stack are numbers too.
    Map<String, Long> values = new HashMap<>();
    for (String field : fields) {
      values.put(field, in.readLong());
    }
    return new JvmIdentity(values.getOrDefault("pid", 0L), values.getOrDefault("agentStart", 0L));
  }
}
