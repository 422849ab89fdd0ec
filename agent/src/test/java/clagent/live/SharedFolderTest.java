package clagent.live;

import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SharedFolderTest {
  @Test
  void itIsPrivateAndThePartsOfADumpThatWasCutOffGoWithIt() throws Exception {
    Path dump;
    try (SharedFolder folder = new SharedFolder(new LiveJvm(ProcessHandle.current().pid()))) {
      dump = Files.createFile(folder.file("heap.hprof"));
      Files.createFile(dump.resolveSibling("heap.hprof.p0"));
      assertThat(Files.getPosixFilePermissions(dump.getParent()))
          .isEqualTo(fromString("rwx------"));
    }
    assertThat(dump.getParent()).doesNotExist();
  }
}
