package clagent.record;

import clagent.format.event.FieldWriter;
import clagent.format.event.JdkClass;
import clagent.format.event.JdkLoader;
import clagent.format.event.Occurrence;
import clagent.format.jfr.ChunkWriter;
import org.jspecify.annotations.Nullable;

/** An estimate of the bytes that an event takes, on the heap and in the file alike. */
final class Weight implements FieldWriter {
  private static final int EVENT_BYTES = 128;
  private static final int FRAME_BYTES = 56;

  private int bytes = EVENT_BYTES;

  private Weight() {}

  static int of(Occurrence<?> event) {
    Weight weight = new Weight();
    weight.text(event.thread().name());
    ChunkWriter.writeFields(event.fact(), weight);
    return weight.bytes + FRAME_BYTES * event.stack().size();
  }

  @Override
  public void text(@Nullable String value) {
    bytes += value == null ? 1 : value.length();
  }

  @Override
  public void number(long value) {
    bytes += Long.BYTES;
  }

  @Override
  public void flag(boolean value) {
    bytes++;
  }

  @Override
  public void jdkClass(JdkClass value) {
    text(value.name());
  }

  @Override
  public void jdkLoader(@Nullable JdkLoader value) {
    text(value == null ? null : value.name());
  }
}
