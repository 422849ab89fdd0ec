package clagent.format.jfr;

import java.nio.ByteBuffer;

/** The bytes of a JFR chunk, as jdk.jfr.internal.consumer.ChunkHeader and ChunkParser read them. */
public final class ChunkLayout {
  public static final int MAGIC = 0x464C5200;
  public static final int HEADER_SIZE = 68;

  // Places in the header.
  public static final int SIZE_AT = 8;
  public static final int CHECKPOINT_AT = 16;
  public static final int METADATA_AT = 24;
  public static final int START_NANOS_AT = 32;
  public static final int DURATION_NANOS_AT = 40;
  public static final int STATE_AT = 64;

  // Types of event.
  public static final long METADATA = 0;
  public static final long CHECKPOINT = 1;

  // Encodings of a string; those after the pooled one hold text.
  public static final int POOLED_STRING = 2;
  public static final int CHAR_STRING = 4;

  public static final int MAX_NUMBER_SIZE = 9;

  private ChunkLayout() {}

  /** Seven bits to a byte, and all eight of the ninth. */
  public static long number(ByteBuffer bytes) {
    long value = 0;
    for (int shift = 0; shift < 56; shift += 7) {
      byte next = bytes.get();
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
    return value | (long) bytes.get() << 56;
  }

  /**
   * A checkpoint's way back. Negative numbers take nine bytes, so one replaces another in place.
   */
  public static byte[] link(long negative) {
    byte[] bytes = new byte[MAX_NUMBER_SIZE];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (negative >>> (7 * i) | 0x80);
    }
    return bytes;
  }
}
