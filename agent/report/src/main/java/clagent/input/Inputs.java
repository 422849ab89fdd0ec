package clagent.input;

import clagent.analysis.BadRecordingException;
import clagent.analysis.Run;
import clagent.analysis.RunFinder;
import clagent.live.SavedDumps;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** All that a command was given. Closing it deletes what was unpacked. */
public final class Inputs implements AutoCloseable {
  /** A CI server's zip of a zip of gzipped recordings is three deep. */
  private static final int MAX_NESTING = 4;

  private static final int BUFFER_SIZE = 1 << 16;
  private static final Pattern RECORDING_NAME = Pattern.compile("(?is).*\\.jfr(\\.gz|\\.zip)?");

  /**
   * How a file was come by. One that the user named may be of any kind; a folder or a zip gives
   * only its recordings, and those that are named as one but cannot be read.
   */
  private record Origin(String name, boolean typed, int nesting) {
    boolean wanted() {
      return typed || RECORDING_NAME.matcher(name).matches();
    }
  }

  private final RunFinder runs = new RunFinder();
  private final List<Input> others = new ArrayList<>();
  private final Set<Object> seen = new HashSet<>();
  private final Scratch scratch = new Scratch();
  private int found;

  private Inputs() {}

  public static Inputs of(List<Path> typed) throws BadRecordingException {
    Inputs inputs = new Inputs();
    try {
      for (Path path : typed) {
        inputs.addTyped(path);
      }
      return inputs;
    } catch (BadRecordingException e) {
      inputs.close();
      throw e;
    }
  }

  /** Whether a file is one or is named as one, so that a folder's reader would take it. */
  public static boolean isRecording(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (Inputs inputs = new Inputs()) {
      inputs.addFile(file, new Origin(file.toString(), false, 0));
      return inputs.found > 0;
    }
  }

  /** One for each JVM that was recorded, and one for each recording that cannot be read. */
  public List<Run> runs() {
    return runs.runs();
  }

  /** The inputs of a kind other than recordings. */
  public List<Input> ofKind(InputKind kind) {
    return others.stream().filter(input -> input.kind() == kind).toList();
  }

  @Override
  public void close() {
    scratch.delete();
  }

  private void addTyped(Path path) throws BadRecordingException {
    String name = path.toString();
    if (Files.isDirectory(path)) {
      addFolder(path);
    } else if (Files.isRegularFile(path)) {
      addFile(path, new Origin(name, true, 0));
    } else if (Files.exists(path)) {
      throw new BadRecordingException(name, "not a regular file; save the recording to one");
    } else {
      throw new BadRecordingException(name, "no such file");
    }
  }

  private void addFolder(Path folder) throws BadRecordingException {
    int before = found;
    // Links to folders are not followed, but for the one that was typed.
    try (Stream<Path> all = Files.walk(folder.resolve("."))) {
      for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
        Path below = folder.resolve(".").relativize(file);
        addFile(file, new Origin(folder.resolve(below).toString(), false, 0));
      }
    } catch (IOException e) {
      throw new BadRecordingException(folder.toString(), e);
    } catch (UncheckedIOException e) {
      throw new BadRecordingException(folder.toString(), new IOException(e.getMessage(), e));
    }
    if (found == before) {
      throw new BadRecordingException(folder.toString(), "a folder with no recording in it");
    }
  }

  private void addFile(Path file, Origin origin) {
    try (InputStream content = Files.newInputStream(file)) {
      // A container's file has no real path: /proc/PID/root reads as a link to our own root.
      Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
      Object real = key != null ? key : file.toRealPath();
      int before = found;
      if (seen.contains(real)) {
        found++;
      } else {
        add(content, file, origin);
      }
      if (found > before) {
        seen.add(real);
      }
    } catch (IOException e) {
      refuse(origin, new BadRecordingException(origin.name(), e));
    }
  }

  /** The file is null where the content is being unpacked. */
  private void add(InputStream stream, @Nullable Path file, Origin origin) throws IOException {
    var content = new BufferedInputStream(stream);
    InputKind kind = InputKind.of(content);
    if (kind == InputKind.UNKNOWN && origin.typed() && file != null && SavedDumps.areIn(file)) {
      kind = InputKind.THREAD_DUMP; // A log, into which kill -QUIT made the JVM print one.
    }
    if (origin.nesting() > MAX_NESTING) {
      refuse(origin, "packed more than " + MAX_NESTING + " times; unpack it first");
    } else if (kind == InputKind.GZIP) {
      try (var unpacked = new GZIPInputStream(content, BUFFER_SIZE)) {
        add(unpacked, null, new Origin(origin.name(), origin.typed(), origin.nesting() + 1));
      }
    } else if (kind == InputKind.ZIP) {
      // A build folder is full of jars.
      if (origin.wanted() || origin.name().endsWith(".zip")) {
        addZip(file == null ? scratch.save(content) : file, origin);
      }
    } else if (kind == InputKind.RECORDING) {
      found++;
      try {
        runs.add(origin.name(), file == null ? scratch.save(content) : file);
      } catch (IOException e) {
        runs.add(new BadRecordingException(origin.name(), e));
      }
    } else if (kind != InputKind.UNKNOWN && origin.typed()) {
      found++;
      others.add(new Input(kind, origin.name(), file == null ? scratch.save(content) : file));
    } else {
      refuse(origin, content.read() < 0 ? "the file is empty" : "not a JFR recording");
    }
  }

  private void addZip(Path file, Origin origin) throws IOException {
    int before = found;
    try (ZipFile zip = new ZipFile(file.toFile())) {
      List<? extends ZipEntry> entries = zip.stream().filter(e -> !e.isDirectory()).toList();
      for (ZipEntry entry : entries) {
        // The Finder adds a file of attributes for each file, under that file's name.
        if (!entry.getName().startsWith("__MACOSX/")) {
          String name = origin.name() + "!/" + entry.getName();
          boolean typed = origin.typed() && entries.size() == 1;
          add(zip.getInputStream(entry), null, new Origin(name, typed, origin.nesting() + 1));
        }
      }
    }
    if (found == before) {
      refuse(origin, "a zip with no recording in it");
    }
  }

  private void refuse(Origin origin, String reason) {
    refuse(origin, new BadRecordingException(origin.name(), reason));
  }

  private void refuse(Origin origin, BadRecordingException fault) {
    if (origin.wanted()) {
      found++;
      runs.add(fault);
    }
  }
}
