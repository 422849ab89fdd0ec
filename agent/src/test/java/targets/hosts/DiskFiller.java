package targets.hosts;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Fills the recording's disk, looks for classes until told to free it, and copies what is then
 * written.
 */
public final class DiskFiller {
  public static final String WHILE_FULL = "absent.WhileFull";

  private DiskFiller() {}

  public static void main(String[] args) throws Exception {
    Path filler = Path.of(args[0], "filler");
    Path recording = Path.of(args[0], "trace.jfr");
    try (OutputStream out = new FileOutputStream(filler.toFile())) {
      while (true) {
        out.write(new byte[4096]);
      }
    } catch (IOException full) {
      for (int i = 0; System.in.available() == 0; i++) {
        lookFor(WHILE_FULL + i);
        Thread.sleep(10);
      }
    }
    Files.delete(filler);
    lookFor("absent.Afterwards");
    while (!new String(Files.readAllBytes(recording), StandardCharsets.ISO_8859_1)
        .contains("absent.Afterwards")) {
      Thread.sleep(20);
    }
    for (byte[] last = {}, now = Files.readAllBytes(recording);
        !Arrays.equals(last, now);
        now = Files.readAllBytes(recording)) {
      last = now;
      Files.write(Path.of("copy.jfr"), now);
      Thread.sleep(20);
    }
    System.out.println("copied");
  }

  static void lookFor(String name) {
    try {
      Class.forName(name, false, ClassLoader.getPlatformClassLoader());
    } catch (ClassNotFoundException expected) {
      // Each miss is an event to write.
    }
  }
}
