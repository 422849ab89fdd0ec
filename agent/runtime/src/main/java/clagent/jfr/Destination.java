package clagent.jfr;

import clagent.Stderr;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;

/** The file that the recording goes to at exit. It never replaces another JVM's recording. */
final class Destination {
  private static final long PID = ProcessHandle.current().pid();

  private Path path;

  /** Whether the name is meant to be this run's alone, as with %p. */
  private boolean unique;

  /** Held until exit, so that a child JVM that inherits our options picks another name. */
  @SuppressWarnings("UnusedVariable")
  private @Nullable FileChannel claim;

  Destination(String pattern) {
    String name = pattern.replace("%p", Long.toString(PID));
    if (name.contains("%t")) {
      DateTimeFormatter format = DateTimeFormatter.ofPattern("yyyy_MM_dd_HH_mm_ss");
      name = name.replace("%t", LocalDateTime.now(ZoneId.systemDefault()).format(format));
    }
    unique = !name.equals(pattern);
    path = Path.of(name).toAbsolutePath();
    if (name.endsWith("/") || Files.isDirectory(path)) {
      path = path.resolve(defaultName());
      unique = true;
    }
    try {
      claim();
    } catch (IOException e) {
      giveWay(e);
    }
  }

  Path path() {
    return path;
  }

  /** Writes the recording, to the temporary directory if need be. */
  void write(Recording recording) throws IOException {
    try {
      dump(recording);
    } catch (IOException e) {
      giveWay(e);
      dump(recording);
    }
  }

  private void claim() throws IOException {
    Path folder = path.resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (unique) {
      if (!Files.isWritable(folder)) {
        throw new AccessDeniedException(folder.toString());
      }
      path = unused(path);
      return;
    }
    FileChannel channel =
        FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (channel.tryLock() != null) {
      claim = channel;
    } else {
      channel.close();
      Path taken = path;
      path = withSuffix(path, PID);
      unique = true;
      Stderr.say("another JVM is recording to " + taken + "; this one will write " + path);
    }
  }

  private void dump(Recording recording) throws IOException {
    path = unique ? unused(path) : path;
    if (claim != null) {
      // JFR before 21 writes over an older, longer recording and leaves its tail.
      claim.truncate(0);
      claim.close();
      claim = null;
    }
    try {
      if (!wasAlone(recording)) {
        OwnEvents.write(recording, path);
      } else if (Runtime.version().feature() < 25) {
        recording.dump(path); // Its stream gives one byte at a time.
      } else {
        stream(recording); // Its dump maps the file, which takes 12 ms of method handle spinning.
      }
    } catch (IOException e) {
      if (!Files.isRegularFile(path)) {
        throw e;
      }
      boolean full = path.toFile().getUsableSpace() == 0; // JFR does not say what went wrong.
      path.toFile().delete(); // A part of it would only fill the disk.
      throw full ? new IOException("No space left on device") : e;
    }
  }

  private void stream(Recording recording) throws IOException {
    try (InputStream chunks = recording.getStream(null, null);
        OutputStream out = Files.newOutputStream(path)) {
      if (chunks == null) {
        throw new IOException("JFR has no data");
      }
      chunks.transferTo(out);
    }
  }

  /** JFR numbers its recordings from 1, so the next number says whether there was ever another. */
  private static boolean wasAlone(Recording recording) {
    try (Recording next = new Recording()) {
      return recording.getId() == 1 && next.getId() == 2;
    }
  }

  private void giveWay(IOException problem) {
    Path wanted = path;
    path = Path.of(System.getProperty("java.io.tmpdir"), defaultName()).toAbsolutePath();
    unique = true;
    claim = null;
    Stderr.say("cannot write " + wanted + " (" + reason(problem) + "); using " + path);
  }

  static String reason(IOException problem) {
    if (problem instanceof AccessDeniedException) {
      return "permission denied";
    } else if (problem instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is not a directory";
    }
    String reason =
        problem instanceof FileSystemException file ? file.getReason() : problem.getMessage();
    return reason != null ? reason : problem.toString();
  }

  /** In a container each run has the same pid. */
  private static Path unused(Path wanted) {
    Path path = wanted;
    for (int attempt = 2; Files.exists(path); attempt++) {
      path = withSuffix(wanted, attempt);
    }
    return path;
  }

  private static Path withSuffix(Path path, long suffix) {
    String name = String.valueOf(path.getFileName());
    int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
    return path.resolveSibling(name.substring(0, dot) + "-" + suffix + name.substring(dot));
  }

  private static String defaultName() {
    return "cl-agent-" + PID + ".jfr";
  }
}
