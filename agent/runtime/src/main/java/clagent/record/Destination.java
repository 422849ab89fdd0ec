package clagent.record;

import clagent.Stderr;
import clagent.format.jfr.ChunkWriter;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The recording's file, which is whole between any two flushes. It is a RandomAccessFile, as an
 * interrupt would close a channel. Only the writer's thread uses it, and nothing is thrown from
 * here.
 */
public class Destination {
  /** Far above a write into the system's cache, even by a thread that must wait for a processor. */
  private static final long SLOW_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

  private final String pattern;
  private volatile File path;
  private volatile boolean usable = true;
  private @Nullable RandomAccessFile file;

  /** The size of all that was written whole. */
  private long size;

  /** Whether a failed write may have left bytes beyond that. */
  private boolean torn;

  /** When the write under way began; 0 between writes. */
  private volatile long writingSince;

  private volatile boolean lastWasSlow;
  private boolean failureSaid;
  private boolean lossSaid;

  /** The pattern is the option file. */
  public Destination(String pattern) {
    this.pattern = pattern;
    this.path = new File(pattern);
  }

  static long pid() {
    return ProcessHandle.current().pid();
  }

  File path() {
    return path;
  }

  boolean isUsable() {
    return usable;
  }

  void open() {
    try {
      path = FileName.choose(pattern);
      if (path.exists() && !path.isFile()) {
        usable = false;
        Stderr.say("no recording: " + path + " is not a regular file; file=none records nothing");
        return;
      }
      file = empty(path);
    } catch (IOException problem) {
      openInTemporaryFolder(
          "cannot write " + path.getAbsolutePath() + " (" + reason(problem) + ")");
    }
  }

  boolean isSlow() {
    long since = writingSince;
    return lastWasSlow || (since != 0 && System.nanoTime() - since > SLOW_NANOS);
  }

  /** Says whether it was written. If not, the file is as it was. */
  final boolean write(long chunkAt, ChunkWriter.Flush flush) {
    writingSince = System.nanoTime();
    try {
      return append(chunkAt, flush);
    } finally {
      lastWasSlow = System.nanoTime() - writingSince > SLOW_NANOS;
      writingSince = 0;
    }
  }

  boolean append(long chunkAt, ChunkWriter.Flush flush) {
    RandomAccessFile out = file;
    if (out == null) {
      return false;
    }
    try {
      if (!torn && out.length() < size) {
        return false; // Emptied in this round. A write would hide that behind a hole.
      }
      boolean opens = flush.offset() == flush.header().length;
      long at = opens ? chunkAt : chunkAt + flush.offset();
      if (torn || at < size) {
        out.setLength(at);
        size = at;
      }
      torn = true;
      out.seek(at);
      if (opens) {
        out.write(flush.header());
      }
      out.write(flush.appended());
      if (!opens) {
        out.seek(chunkAt);
        out.write(flush.header());
      }
      size = chunkAt + flush.offset() + flush.appended().length;
      torn = false;
      return true;
    } catch (IOException problem) {
      fail(problem);
      cutBack(out);
      return false;
    }
  }

  /**
   * Puts back a file that was deleted or replaced. False where it was emptied, and must begin
   * again.
   */
  boolean isIntact() {
    RandomAccessFile out = file;
    if (out == null || size == 0 || torn) {
      return true;
    }
    try {
      long actual = out.length();
      if (actual == size && path.length() == size) {
        return true;
      }
      boolean taken = path.length() > 0;
      FileName.makeFolder(path.getParentFile());
      File next = taken ? FileName.beside(path) : path;
      boolean whole = actual == size && copies(out, next);
      if (!whole) {
        replace(out, next, false);
      }
      sayLoss(
          taken
              ? "was replaced; it goes on in " + next
              : whole
                  ? "was deleted; it is written again"
                  : "was emptied or deleted; it begins again");
      path = next;
      return whole;
    } catch (IOException problem) {
      fail(problem); // The open file goes on growing, and the next round tries again.
      return true;
    } catch (SecurityException forbidden) {
      return true; // The program's security manager has no say over a file that is open.
    }
  }

  /** Where the disk has no room for a copy, letting go of the deleted file is what frees some. */
  private boolean copies(RandomAccessFile old, File next) {
    try {
      replace(old, next, true);
      return true;
    } catch (IOException noRoom) {
      return false;
    }
  }

  /** A deleted file can still be read through its descriptor. */
  private void replace(RandomAccessFile old, File next, boolean copies) throws IOException {
    RandomAccessFile fresh = empty(next);
    try {
      byte[] block = new byte[1 << 16];
      old.seek(0);
      for (int read = copies ? old.read(block) : -1; read > 0; read = old.read(block)) {
        fresh.write(block, 0, read);
      }
    } catch (IOException problem) {
      fresh.close();
      next.delete();
      throw problem;
    }
    file = fresh;
    size = copies ? size : 0;
    old.close();
  }

  /** The last resort at exit, for a file that still cannot be written. */
  void moveToTemporaryFolder() {
    RandomAccessFile out = file;
    try {
      if (out != null) {
        File next = FileName.in(temporaryFolder());
        replace(out, next, true);
        Stderr.say(path + " still cannot be written; the recording goes on in " + next);
        path = next;
      }
    } catch (IOException problem) {
      // The first file stands as of its last flush, and that has been said.
    }
  }

  private static File temporaryFolder() {
    return new File(System.getProperty("java.io.tmpdir"));
  }

  private void openInTemporaryFolder(String why) {
    try {
      path = FileName.in(temporaryFolder());
      file = empty(path);
      Stderr.say(why + "; using " + path);
    } catch (IOException problem) {
      usable = false;
      Stderr.say("no recording: " + why + ", nor the temporary directory");
    }
  }

  private static RandomAccessFile empty(File path) throws IOException {
    RandomAccessFile opened = new RandomAccessFile(path, "rw");
    opened.setLength(0);
    return opened;
  }

  private void cutBack(RandomAccessFile out) {
    try {
      out.setLength(size);
      torn = false;
    } catch (IOException stillFailing) {
      // The next write tries again.
    }
  }

  private void fail(IOException problem) {
    if (!failureSaid) {
      failureSaid = true;
      Stderr.say(
          "cannot write "
              + path
              + " ("
              + reason(problem)
              + "); the recording goes on when it can, and counts what it drops");
    }
  }

  private void sayLoss(String what) {
    if (!lossSaid) {
      lossSaid = true;
      Stderr.say("the recording " + path + " " + what);
    }
  }

  /** Java's message for a file that cannot be opened is "path (reason)". */
  private static String reason(IOException problem) {
    String message = String.valueOf(problem.getMessage());
    int open = message.lastIndexOf(" (");
    return open >= 0 && message.endsWith(")")
        ? message.substring(open + 2, message.length() - 1)
        : message;
  }
}
