package targets.hosts;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Fills a folder's disk until the given number of bytes is left, then waits as Waiting does. */
public final class DiskFiller {
  public static void main(String[] args) throws Throwable {
    File file = new File(args[0], "filler");
    try (OutputStream out = new FileOutputStream(file)) {
      while (file.getUsableSpace() > Long.parseLong(args[1])) {
        out.write(new byte[1 << 16]);
      }
    } catch (IOException full) {
      System.out.println("full");
    }
    Waiting.main(args);
  }
}
