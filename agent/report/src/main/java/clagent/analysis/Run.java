package clagent.analysis;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The chunks that one JVM wrote, not yet read; or why a recording has none that can be. */
public final class Run {
  final List<Chunk> chunks = new ArrayList<>();
  final @Nullable BadRecordingException fault;
  String name;

  /** What follows its last chunk, and is no chunk. */
  long strayBytes;

  Run(String name, @Nullable BadRecordingException fault) {
    this.name = name;
    this.fault = fault;
  }

  /** Its file or folder as the user typed it, and its place where a file holds several runs. */
  public String name() {
    return name;
  }

  boolean isContinuedBy(Chunk next) {
    return !chunks.isEmpty() && next.continues(chunks.get(chunks.size() - 1));
  }

  /** The agent writes events before the header that admits to them, so it leaves stray bytes. */
  List<String> warnings(boolean ended) {
    boolean beingWritten = !ended && chunks.get(0).jvm() != null;
    if (chunks.stream().allMatch(Chunk::whole) && (strayBytes == 0 || beingWritten)) {
      return List.of();
    }
    String rest =
        strayBytes == 0 ? "" : "; the last " + Words.bytes(strayBytes) + " cannot be read";
    return List.of(
        "The recording is truncated or unfinished. This is what was flushed" + rest + ".");
  }

  /** Writes one file that the JDK's parser can read, and that no JVM is still writing. */
  void copyTo(Path file) throws IOException {
    try (FileChannel out = FileChannel.open(file, StandardOpenOption.WRITE)) {
      for (Chunk chunk : chunks) {
        chunk.appendTo(out);
      }
    }
  }
}
