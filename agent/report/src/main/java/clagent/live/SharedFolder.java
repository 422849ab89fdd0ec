package clagent.live;

import clagent.analysis.BadRecordingException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * A temporary folder that a JVM can reach even from a container, and that only its user can open.
 * Closing it deletes it.
 */
public final class SharedFolder implements AutoCloseable {
  private final LiveJvm jvm;
  private final Path here;
  private final List<File> files = new CopyOnWriteArrayList<>();

  public SharedFolder(LiveJvm jvm) throws BadRecordingException {
    this.jvm = jvm;
    try {
      here = Files.createTempDirectory(jvm.here(jvm.temporaryFolder()), "cl-agent-");
    } catch (IOException e) {
      throw jvm.refusal("cannot write in its " + jvm.temporaryFolder() + ": " + e);
    }
    Runtime.getRuntime().addShutdownHook(new Thread(this::close)); // For Ctrl-C.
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
    files.add(file);
    return file.toPath();
  }

  /** Closing will leave this file, and so the folder. */
  void keep(String name) {
    files.remove(here.resolve(name).toFile());
  }

  String insideJvm(String name) {
    return Path.of(jvm.temporaryFolder(), String.valueOf(here.getFileName()), name).toString();
  }

  @Override
  public void close() {
    // A JVM writes in parts, such as heap.hprof.p0, which stay if it is cut off.
    File[] present = here.toFile().listFiles();
    for (File one : present == null ? new File[0] : present) {
      if (files.stream().anyMatch(file -> one.getName().startsWith(file.getName()))) {
        one.delete();
      }
    }
    here.toFile().delete();
  }
}
