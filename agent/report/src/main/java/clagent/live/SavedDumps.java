package clagent.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.analysis.BadRecordingException;
import clagent.analysis.Words;
import clagent.format.waits.ThreadDump;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The thread dumps in a file: what jstack printed, or a log into which the JVM printed them. */
public final class SavedDumps {
  /** Some 20,000 threads of 100 frames. */
  private static final int MOST_BYTES = 256 << 20;

  /** The line before the heading, with the longest line break. */
  private static final int DATE_BYTES = "2000-01-01 00:00:00\r\n".length();

  private SavedDumps() {}

  public static boolean areIn(Path file) throws IOException {
    return !starts(file).isEmpty();
  }

  /** Of the last dump; the one before tells which initializers have lasted. */
  public static Glance read(String name, Path file) throws BadRecordingException {
    try {
      List<Long> starts = starts(file);
      int count = starts.size();
      ThreadDump dump = parse(file, starts.get(count - 1), Long.MAX_VALUE);
      if (dump.threads().isEmpty()) {
        throw new BadRecordingException(
            name,
            "a thread dump with no thread that can be read; save what jstack prints, as it is");
      }
      Duration gap = count < 2 ? null : between(file, starts.get(count - 2), starts.get(count - 1));
      ThreadEvidence.Earlier earlier =
          gap == null || gap.isZero() || gap.isNegative()
              ? null
              : new ThreadEvidence.Earlier(
                  parse(file, starts.get(count - 2), starts.get(count - 1)), gap);
      return Glance.of(
          name,
          (count == 1 ? "a thread dump" : "the last of " + count + " thread dumps")
              + ", with "
              + Words.count(dump.threads().size(), "thread"),
          new ThreadEvidence(new DumpGraph(dump, Set.of(), type -> null), earlier),
          List.of(),
          dump.isWhole() ? List.of() : List.of(Glance.CUT_SHORT));
    } catch (IOException e) {
      throw new BadRecordingException(name, e);
    }
  }

  private static ThreadDump parse(Path file, long from, long to) throws IOException {
    return ThreadDump.parse(text(file, from, (int) Math.min(MOST_BYTES, to - from)));
  }

  private static @Nullable Duration between(Path file, long one, long other) throws IOException {
    try {
      return Duration.between(dateBefore(file, one), dateBefore(file, other));
    } catch (DateTimeParseException undated) {
      return null;
    }
  }

  private static LocalDateTime dateBefore(Path file, long heading) throws IOException {
    int length = (int) Math.min(heading, DATE_BYTES);
    return LocalDateTime.parse(text(file, heading - length, length).strip().replace(' ', 'T'));
  }

  private static String text(Path file, long from, int length) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(from);
      return new String(in.readNBytes(length), UTF_8);
    }
  }

  /** Where each heading is. The file may be a log of gigabytes, or no text at all. */
  private static List<Long> starts(Path file) throws IOException {
    byte[] heading = ThreadDump.HEADING.getBytes(UTF_8);
    List<Long> starts = new ArrayList<>();
    byte[] buffer = new byte[1 << 16];
    int matched = 0;
    try (InputStream in = Files.newInputStream(file)) {
      long at = 0;
      for (int read = in.read(buffer); read > 0; read = in.read(buffer)) {
        for (int i = 0; i < read; i++) {
          // Its first letter does not come again in the heading.
          matched = buffer[i] == heading[matched] ? matched + 1 : buffer[i] == heading[0] ? 1 : 0;
          if (matched == heading.length) {
            starts.add(at + i + 1 - matched);
            matched = 0;
          }
        }
        at += read;
      }
    }
    return starts;
  }
}
