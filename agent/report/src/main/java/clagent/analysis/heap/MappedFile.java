package clagent.analysis.heap;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A file of any size as big-endian memory. A scratch file starts as zeros and grows on use. */
public final class MappedFile implements Closeable {
  private static final int WINDOW_BITS = 24;
  private static final int WINDOW = 1 << WINDOW_BITS;

  private final FileChannel channel;
  private final boolean scratch;
  private ByteBuffer[] windows = new ByteBuffer[0];

  private MappedFile(FileChannel channel, boolean scratch) {
    this.channel = channel;
    this.scratch = scratch;
  }

  static MappedFile reading(FileChannel channel) {
    return new MappedFile(channel, false);
  }

  /** Only its owner can read it, and on Unix it has no name, so even a kill leaves nothing. */
  public static MappedFile scratch() {
    try {
      Path file = Files.createTempFile("cl-agent", null);
      return new MappedFile(FileChannel.open(file, READ, WRITE, DELETE_ON_CLOSE), true);
    } catch (IOException e) {
      throw noRoom(e);
    }
  }

  private static UncheckedIOException noRoom(IOException cause) {
    return new UncheckedIOException(
        "reading a heap dump needs room in %s (%s); name another folder with java -Djava.io.tmpdir"
            .formatted(temporaryFolder(), cause),
        cause);
  }

  byte getByte(long at) {
    return window(at).get(within(at));
  }

  public int getInt(long at) {
    return window(at).getInt(within(at));
  }

  long getLong(long at) {
    return window(at).getLong(within(at));
  }

  byte[] getBytes(long at, int length) {
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = getByte(at + i);
    }
    return bytes;
  }

  /** The position is a multiple of four. */
  public void putInt(long at, int value) {
    window(at).putInt(within(at), value);
  }

  /** The position is a multiple of eight. */
  void putLong(long at, long value) {
    window(at).putLong(within(at), value);
  }

  private static int within(long at) {
    return (int) at & (WINDOW - 1);
  }

  private ByteBuffer window(long at) {
    int number = (int) (at >>> WINDOW_BITS);
    if (number >= windows.length) {
      mapThrough(number);
    }
    return windows[number];
  }

  private void mapThrough(int last) {
    int first = windows.length;
    windows = Arrays.copyOf(windows, last + 1);
    try {
      // A write to a mapped page of a full disk is a bus error, which has no useful message.
      if (scratch
          && Files.getFileStore(temporaryFolder()).getUsableSpace()
              < (last + 2L - first) * WINDOW) {
        throw new IOException("the disk is full");
      }
      for (int number = first; number <= last; number++) {
        long start = (long) number << WINDOW_BITS;
        // The dump's windows overlap, since its values are not aligned.
        windows[number] =
            scratch
                ? channel.map(MapMode.READ_WRITE, start, WINDOW)
                : channel.map(
                    MapMode.READ_ONLY,
                    start,
                    Math.min(WINDOW + Long.BYTES, channel.size() - start));
      }
    } catch (IOException e) {
      throw scratch ? noRoom(e) : new UncheckedIOException(e);
    }
  }

  private static Path temporaryFolder() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
