package clagent.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import clagent.analysis.heap.HeapDumpReader;
import clagent.format.waits.ThreadDump;
import java.io.BufferedInputStream;
import java.io.IOException;

/** What a file is, going by its content and never by its name. */
public enum InputKind {
  RECORDING,
  HEAP_DUMP,
  THREAD_DUMP,
  GZIP,
  ZIP,
  UNKNOWN;

  private static final int HEAD_SIZE = 4096;

  /** Looks at the start of a stream, and leaves it to be read again. */
  static InputKind of(BufferedInputStream content) throws IOException {
    content.mark(HEAD_SIZE);
    String head = new String(content.readNBytes(HEAD_SIZE), ISO_8859_1);
    content.reset();
    if (head.startsWith("FLR\0")) {
      return RECORDING;
    } else if (head.startsWith(HeapDumpReader.MAGIC)) {
      return HEAP_DUMP;
    } else if (head.startsWith("\u001f\u008b")) {
      return GZIP;
    } else if (head.startsWith("PK\3\4")) {
      return ZIP;
    } else if (head.contains(ThreadDump.HEADING)) {
      return THREAD_DUMP;
    }
    return UNKNOWN;
  }
}
