package clagent.analysis.heap;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import okio.BufferedSource;
import okio.Okio;
import shark.HprofHeader;
import shark.HprofVersion;
import shark.StreamingHprofReader;

/** Opens a dump in the HPROF format. */
public final class HeapDumpReader {
  /** How every such file starts. */
  public static final String MAGIC = "JAVA PROFILE ";

  public static final String DAMAGED =
      "the heap dump is damaged, or in a format that is not HotSpot's";

  private HeapDumpReader() {}

  /**
   * Reads the file once, and tells how many of its bytes are done.
   *
   * @throws IOException with a message for the user
   */
  public static HeapDump read(Path file, LongConsumer progress) throws IOException {
    FileChannel channel = FileChannel.open(file);
    try {
      return index(channel, progress);
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw new IOException(reason(e), e);
    }
  }

  private static String reason(Exception fault) {
    if (fault instanceof EOFException) {
      return "the heap dump is cut short; was the disk full, or is it still being written?";
    }
    return fault instanceof IOException || fault instanceof UncheckedIOException
        ? String.valueOf(fault.getMessage())
        : DAMAGED;
  }

  private static HeapDump index(FileChannel channel, LongConsumer progress) throws IOException {
    BufferedSource source =
        Okio.buffer(Okio.source(counted(Channels.newInputStream(channel), progress)));
    HprofHeader header = HprofHeader.Companion.parseHeaderOf(source.peek());
    if (header.getVersion() == HprofVersion.ANDROID) {
      throw new IOException("a heap dump of Android; only those of a JVM are read");
    }
    var dump =
        new HeapDump(
            MappedFile.reading(channel),
            header.getIdentifierByteSize(),
            header.getHeapDumpTimestamp() * 1_000_000);
    try (var records = new DumpRecords(dump, header.getIdentifierByteSize())) {
      StreamingHprofReader.Companion.readerFor(() -> source, header)
          .readRecords(DumpRecords.TAGS, records);
      // Before version 1.0.2 the heap is one record, and no other marks its end.
      if (header.getVersion() == HprofVersion.JDK1_2_BETA4 ? dump.size() == 0 : !records.ended()) {
        throw new EOFException();
      }
      records.resolve();
      return dump;
    } catch (IOException | RuntimeException e) {
      dump.close();
      throw e;
    }
  }

  /**
   * Closing it leaves the stream open: Shark closes its source, whose file is still to be mapped.
   */
  private static InputStream counted(InputStream stream, LongConsumer done) {
    return new FilterInputStream(stream) {
      private long count;

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        int read = in.read(bytes, offset, length);
        count += Math.max(0, read);
        done.accept(count);
        return read;
      }

      @Override
      public void close() {}
    };
  }
}
