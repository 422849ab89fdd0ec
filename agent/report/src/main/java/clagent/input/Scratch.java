package clagent.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Temporary files, which only their owner can read, for what is unpacked. */
final class Scratch {
  private final List<Path> files = new ArrayList<>();

  Path save(InputStream content) throws IOException {
    Path file = Files.createTempFile("cl-agent-", ".unpacked");
    file.toFile().deleteOnExit(); // For Ctrl-C.
    files.add(file);
    try (OutputStream out = Files.newOutputStream(file)) {
      content.transferTo(out);
    }
    return file;
  }

  void delete() {
    files.forEach(file -> file.toFile().delete());
  }
}
