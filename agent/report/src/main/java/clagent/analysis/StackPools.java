package clagent.analysis;

import clagent.format.jfr.ChunkLayout;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Hides a chunk's stack traces from the JDK's parser, which would build them all before the first
 * event. They are most of a recording and a third of the time to read it, and no report uses them.
 */
final class StackPools {
  private StackPools() {}

  /** Checkpoints form a chain from the last to the first; this links past those of stacks. */
  static void unlink(FileChannel copy, long metadata, long lastCheckpoint) throws IOException {
    Cursor in = new Cursor(copy);
    try {
      String stackType = typeId("jdk.types.StackTrace", in.at(metadata));
      long kept = 0;
      long keptLink = 0;
      for (long at = lastCheckpoint, back = -1; back < 0; at += back) {
        in.at(at).skipLongs(4); // size, type, start, duration
        long link = in.position();
        back = in.readLong();
        in.readByte(); // flags
        boolean stacks = in.readLong() == 1 && stackType.equals(Long.toString(in.readLong()));
        if (!stacks || kept == 0 || back >= 0) {
          if (kept != 0) {
            copy.write(ByteBuffer.wrap(ChunkLayout.link(at - kept)), keptLink);
          }
          kept = at;
          keptLink = link;
        }
      }
    } catch (EOFException | IndexOutOfBoundsException damaged) {
      // The parser meets the same damage, and reports it.
    }
  }

  /** The metadata is a table of strings, then a tree of elements whose attributes index it. */
  private static String typeId(String typeName, Cursor in) throws IOException {
    in.skipLongs(5); // size, type, start, duration, version
    List<String> strings = new ArrayList<>();
    for (long left = in.readLong(); left > 0; left--) {
      strings.add(in.readString());
    }
    for (long elements = 1; elements > 0; elements += in.readLong() - 1) {
      in.readLong(); // the element's name
      Map<String, String> attributes = new HashMap<>();
      for (long left = in.readLong(); left > 0; left--) {
        attributes.put(strings.get((int) in.readLong()), strings.get((int) in.readLong()));
      }
      if (typeName.equals(attributes.get("name"))) {
        return attributes.getOrDefault("id", "");
      }
    }
    return "";
  }
}
