package clagent.jfr;

import clagent.Flags;
import clagent.Stderr;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** The disk that JFR works on. JFR ends the JVM where it cannot write, so we stop before that. */
final class JfrDisk {
  private static final long MIN_FREE_BYTES = 16 << 20;

  /** A disk with less than this could fill between two looks. */
  private static final long SMALL_BYTES = 1 << 30;

  private static final int RESERVE_BYTES = 8 << 20;
  private static final int LOOKS_AHEAD = 4;
  private static final String REPOSITORY = "repository=";

  private final File folder;
  private long lastFree;

  /** Room for JFR's last write, in a file that has no name and so cannot be left behind. */
  private @Nullable OutputStream reserve;

  private JfrDisk(File folder, long free) {
    this.folder = folder;
    this.lastFree = free;
  }

  /** The disk, if JFR can work on it; otherwise says why not. */
  static @Nullable JfrDisk usable() {
    File folder = workingFolder();
    boolean writable = folder.isDirectory() && folder.canWrite();
    long free = writable ? folder.getUsableSpace() : 0;
    if (free < 2 * MIN_FREE_BYTES) {
      Stderr.say(
          "no recording: JFR works in "
              + folder
              + (writable ? ", which is full" : ", which is not a writable directory")
              + "; give it 32 MB or more with -XX:FlightRecorderOptions:repository=DIR");
      return null;
    }
    JfrDisk disk = new JfrDisk(folder, free);
    disk.reserveIfSmall();
    return disk;
  }

  /** The most that a recording may take, leaving room for its copy at exit. */
  long room() {
    return (lastFree - MIN_FREE_BYTES) / 2;
  }

  /** Whether the disk is nearly full, or at its present rate will be within a few more looks. */
  boolean isFilling() {
    long free = folder.getUsableSpace();
    long taken = Math.max(0, lastFree - free);
    lastFree = free;
    if (free < MIN_FREE_BYTES + LOOKS_AHEAD * taken) {
      return folder.exists();
    }
    reserveIfSmall();
    return false;
  }

  /** Call it just before JFR's last write. */
  void release() throws IOException {
    if (reserve != null) {
      reserve.close();
    }
  }

  private void reserveIfSmall() {
    if (reserve != null || lastFree >= SMALL_BYTES) {
      return;
    }
    // Not a random name: SecureRandom is the program's to set up.
    File file = new File(folder, "cl-agent-" + System.nanoTime() + ".reserve");
    byte[] block = new byte[1 << 16];
    try {
      reserve =
          Files.newOutputStream(
              file.toPath(), StandardOpenOption.CREATE_NEW, StandardOpenOption.DELETE_ON_CLOSE);
      for (int written = 0; written < RESERVE_BYTES; written += block.length) {
        reserve.write(block);
      }
    } catch (IOException e) {
      Stderr.fault(e);
    }
    lastFree = folder.getUsableSpace();
  }

  /** Where JFR is going to put its repository, or the nearest folder above that exists. */
  private static File workingFolder() {
    File folder = new File(System.getProperty("java.io.tmpdir"));
    for (String argument : Flags.startingWith("-XX:FlightRecorderOptions")) {
      int at = argument.indexOf(REPOSITORY);
      if (at >= 0) {
        String value = argument.substring(at + REPOSITORY.length()).split(",", -1)[0];
        folder = new File(value.replace("\"", "")).getAbsoluteFile();
      }
    }
    while (!folder.exists() && folder.getParentFile() != null) {
      folder = folder.getParentFile();
    }
    return folder;
  }
}
