package clagent.analysis;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Sorts the chunks of JFR files into runs. One file may hold several JVMs' chunks, and the JDK's
 * recorder leaves a killed JVM's chunks in several files.
 */
public final class RunFinder {
  private final List<Run> pieces = new ArrayList<>();

  public void add(String name, Path file) throws IOException {
    List<Run> inFile = new ArrayList<>();
    try (FileChannel in = FileChannel.open(file)) {
      for (long offset = 0; offset >= 0; ) {
        Chunk chunk = Chunk.at(file, in, offset);
        Run last = inFile.isEmpty() ? null : inFile.get(inFile.size() - 1);
        if (chunk != null && (last == null || !last.isContinuedBy(chunk))) {
          last = new Run(name, null);
          inFile.add(last);
        } else if (last == null) {
          String reason = "cut off before the JVM's first flush, so nothing in it can be read";
          last = new Run(name, new BadRecordingException(name, reason));
          inFile.add(last);
        }
        long end = chunk == null ? offset : offset + chunk.size();
        offset = Chunk.next(in, chunk == null ? offset + 1 : end);
        last.strayBytes += (offset < 0 ? in.size() : offset) - end;
        if (chunk != null) {
          last.chunks.add(chunk);
        }
      }
    }
    for (int i = 0; i < inFile.size() && inFile.size() > 1; i++) {
      inFile.get(i).name = name + " (run " + (i + 1) + ")";
    }
    pieces.addAll(inFile);
  }

  /** Keeps the place of a recording that cannot be read, so that it is not overlooked. */
  public void add(BadRecordingException fault) {
    pieces.add(new Run(fault.input(), fault));
  }

  /** In the order in which they were added. */
  public List<Run> runs() {
    Map<Long, Run> byEnd = new HashMap<>();
    List<Run> byStart =
        pieces.stream()
            .filter(piece -> piece.fault == null && piece.chunks.get(0).jvm() == null)
            .sorted(Comparator.comparingLong(piece -> piece.chunks.get(0).startNanos()))
            .toList();
    for (Run piece : byStart) {
      Run run = byEnd.remove(piece.chunks.get(0).startNanos());
      if (run == null) {
        run = piece;
      } else {
        run.name = folderOf(run.name, piece.name);
        run.chunks.addAll(piece.chunks);
        run.strayBytes += piece.strayBytes;
        pieces.remove(piece);
      }
      Chunk last = piece.chunks.get(piece.chunks.size() - 1);
      if (last.endNanos() > last.startNanos()) {
        byEnd.put(last.endNanos(), run);
      }
    }
    return List.copyOf(pieces);
  }

  private static String folderOf(String run, String chunk) {
    int slash = Math.max(chunk.lastIndexOf('/'), chunk.lastIndexOf('\\'));
    return slash > 0 ? chunk.substring(0, slash) : run;
  }
}
