package clagent.record;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.format.jfr.ChunkWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RotationTest {
  @Test
  void aFileEmptiedInTheMiddleOfARoundBeginsAgainWithNoHole(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("trace.jfr");
    Destination destination = new Destination(file.toString());
    destination.open();
    destination.write(0, new ChunkWriter.Flush(4, new byte[100], new byte[4]));
    assertThat(destination.isIntact()).isTrue();

    Files.write(file, new byte[0]);
    destination.write(0, new ChunkWriter.Flush(104, new byte[100], new byte[4]));

    assertThat(destination.isIntact()).isFalse();
    assertThat(file).isEmptyFile();
  }
}
