package clagent.analysis;

import clagent.format.jfr.ChunkLayout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The readable chunks of a recording file, or of the directory that a killed JVM left. */
final class Chunks {
  private final List<Chunk> readable = new ArrayList<>();
  private final Path recording;
  private long unreadableBytes;
  private boolean cut;

  Chunks(Path recording) throws IOException, BadRecordingException {
    this.recording = recording;
    if (Files.isDirectory(recording)) {
      scanDirectory();
    } else {
      requireJfr();
      scan(recording);
    }
    if (readable.isEmpty()) {
      throw new BadRecordingException(
          recording, "cut off before the JVM's first flush, so nothing in it can be read");
    }
  }

  List<String> warnings() {
    String rest =
        unreadableBytes == 0
            ? ""
            : "; the last " + Words.bytes(unreadableBytes) + " cannot be read";
    return cut
        ? List.of("The recording is truncated or unfinished. This is what was flushed" + rest + ".")
        : List.of();
  }

  /** Writes one file that the JDK's parser can read, and quickly. */
  void copyTo(Path file) throws IOException {
    try (FileChannel out =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      for (Chunk chunk : readable) {
        chunk.appendTo(out);
      }
    }
  }

  private void requireJfr() throws IOException, BadRecordingException {
    if (!Files.exists(recording)) {
      throw new BadRecordingException(recording, "no such file");
    } else if (!Files.isRegularFile(recording)) {
      throw new BadRecordingException(recording, "not a regular file; save the recording to one");
    } else if (Files.size(recording) == 0) {
      throw new BadRecordingException(
          recording,
          "the file is empty; a JVM writes it at exit, and if killed leaves a directory of chunks");
    }
    try (FileChannel in = FileChannel.open(recording)) {
      ByteBuffer magic = ByteBuffer.allocate(Integer.BYTES);
      in.read(magic);
      if (magic.getInt(0) != ChunkLayout.MAGIC) {
        throw new BadRecordingException(recording, "not a JFR recording");
      }
    }
  }

  private void scanDirectory() throws IOException, BadRecordingException {
    List<Path> files;
    try (Stream<Path> all = Files.list(recording)) {
      files = all.filter(f -> f.toString().endsWith(".jfr") && Files.isRegularFile(f)).toList();
    }
    if (files.isEmpty()) {
      throw new BadRecordingException(recording, "a directory with no .jfr chunks in it");
    }
    for (Path file : files) {
      scan(file);
    }
    readable.sort(Comparator.comparingLong(Chunk::startNanos));
    for (int i = 1; i < readable.size(); i++) {
      // One JVM starts each chunk at the very instant that it ends the one before.
      if (readable.get(i).startNanos() != readable.get(i - 1).endNanos()) {
        throw new BadRecordingException(recording, "holds several recordings; name one of them");
      }
    }
  }

  private void scan(Path file) throws IOException {
    try (FileChannel in = FileChannel.open(file)) {
      long offset = 0;
      boolean whole = true;
      while (whole && offset < in.size()) {
        Chunk chunk = Chunk.at(file, in, offset);
        whole = chunk != null && chunk.whole();
        if (chunk != null) {
          readable.add(chunk);
          offset += chunk.size();
        }
      }
      cut |= !whole;
      unreadableBytes += in.size() - offset;
    }
  }
}
