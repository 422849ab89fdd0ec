package clagent.record;

import clagent.Stderr;
import clagent.format.event.JvmIdentity;
import clagent.format.jfr.ChunkWriter;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Picks the name of the recording. It never picks one that another running JVM records to. */
final class FileName {
  /** A process's start is known only to about a second. */
  private static final long START_SLACK_MILLIS = 2000;

  private static final int OPENING_BYTES = 160;

  private FileName() {}

  /** Expands %p and %t. A name with either, or a folder, gives a file that does not exist yet. */
  static File choose(String pattern) throws IOException {
    String name = pattern.replace("%p", Long.toString(Destination.pid()));
    name = name.contains("%t") ? name.replace("%t", startTime()) : name;
    File file = absolute(new File(name));
    if (name.endsWith("/") || file.isDirectory()) {
      return in(file);
    }
    makeFolder(file.getParentFile());
    if (!name.equals(pattern)) {
      return unused(file);
    }
    JvmIdentity earlier = writerOf(file);
    if (earlier != null && isRunning(earlier)) {
      File own = beside(file);
      Stderr.say("another JVM is recording to " + file + "; this one writes " + own);
      return own;
    } else if (earlier != null && file.canWrite() && !Files.isSymbolicLink(file.toPath())) {
      // Its JVM may run unseen, in another container. Unlinked, the file stays whole for that one.
      file.delete();
    }
    return file;
  }

  static File in(File folder) throws IOException {
    makeFolder(folder);
    return unused(absolute(new File(folder, "cl-agent-" + Destination.pid() + ".jfr")));
  }

  /** This JVM's own name, where another has taken the one that was asked for. */
  static File beside(File taken) throws IOException {
    return unused(withSuffix(taken, Destination.pid()));
  }

  static void makeFolder(@Nullable File folder) throws IOException {
    if (folder != null && !folder.mkdirs() && !folder.isDirectory()) {
      File existing = folder;
      while (existing.getParentFile() != null && !existing.exists()) {
        existing = existing.getParentFile();
      }
      throw new IOException(
          existing.isDirectory()
              ? "no folder can be made in " + existing
              : existing + " is not a directory");
    }
  }

  /** A working directory that the locale cannot spell is reached only by relative names. */
  private static File absolute(File file) {
    return new File("").getAbsoluteFile().isDirectory() ? file.getAbsoluteFile() : file;
  }

  /** In a container each run has the same pid. Making the file is what claims it. */
  private static File unused(File wanted) throws IOException {
    File file = wanted;
    for (int attempt = 2; !file.createNewFile(); attempt++) {
      file = withSuffix(wanted, attempt);
    }
    return file;
  }

  private static File withSuffix(File file, long suffix) {
    String name = file.getName();
    int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
    return new File(
        file.getParentFile(), name.substring(0, dot) + "-" + suffix + name.substring(dot));
  }

  /** In UTC: asking for the time zone would settle it before the program can. */
  private static String startTime() {
    String time =
        LocalDateTime.ofEpochSecond(System.currentTimeMillis() / 1000, 1, ZoneOffset.UTC)
            .toString();
    return time.substring(0, time.indexOf('.'))
        .replace('-', '_')
        .replace('T', '_')
        .replace(':', '_');
  }

  /**
   * A file lock would tell this too, but a FileChannel's first use settles the network's
   * properties.
   */
  private static @Nullable JvmIdentity writerOf(File file) throws IOException {
    if (!file.isFile()) {
      return null;
    }
    try (InputStream in = new FileInputStream(file)) {
      return ChunkWriter.writerOf(ByteBuffer.wrap(in.readNBytes(OPENING_BYTES)));
    }
  }

  /** A process that started after the agent did has only been given the same pid. */
  private static boolean isRunning(JvmIdentity jvm) {
    Optional<ProcessHandle> process =
        jvm.pid() == Destination.pid() ? Optional.empty() : ProcessHandle.of(jvm.pid());
    Instant started = process.isEmpty() ? null : process.get().info().startInstant().orElse(null);
    return started != null && started.toEpochMilli() <= jvm.agentStart() + START_SLACK_MILLIS;
  }
}
