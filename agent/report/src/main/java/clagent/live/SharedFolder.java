package clagent.live;

import clagent.analysis.BadRecordingException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A temporary folder that a JVM can reach even from a container, and that only its user can open.
 * Closing it deletes it.
 */
public final class SharedFolder implements AutoCloseable {
  private final LiveJvm jvm;
  private final Path here;
  private final List<File> files = new ArrayList<>();

  public SharedFolder(LiveJvm jvm) throws BadRecordingException {
    this.jvm = jvm;
    try {
      here = Files.createTempDirectory(jvm.here(jvm.temporaryFolder()), "cl-agent-");
      here.toFile().deleteOnExit(); // For Ctrl-C.
    } catch (IOException e) {
      throw jvm.refusal("cannot write in its " + jvm.temporaryFolder() + ": " + e);
    }
  }

  /** Gives it to the JVM's user, with what is in it. From then on we write nothing there. */
  public void handOver() throws IOException {
    for (File file : files) {
      if (file.exists()) {
        jvm.give(file.toPath());
      }
    }
    jvm.give(here);
  }

  Path file(String name) {
    File file = here.resolve(name).toFile();
    file.deleteOnExit();
    files.add(file);
    return file.toPath();
  }

  String insideJvm(String name) {
    return Path.of(jvm.temporaryFolder(), String.valueOf(here.getFileName()), name).toString();
  }

  @Override
  public void close() {
    files.forEach(File::delete);
    here.toFile().delete();
  }
}
