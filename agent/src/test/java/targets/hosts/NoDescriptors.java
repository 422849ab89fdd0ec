package targets.hosts;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** Holds every descriptor for a second, and then needs the JDK's data files. */
public final class NoDescriptors {
  public static final String MISSING = "absent.WhileShort";

  private NoDescriptors() {}

  public static void main(String[] args) throws Exception {
    DiskFiller.lookFor("absent.Before");
    List<InputStream> held = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      try {
        while (true) {
          held.add(new FileInputStream("/dev/null"));
        }
      } catch (IOException none) {
        DiskFiller.lookFor(MISSING.concat(Integer.toString(i)));
        Thread.sleep(10);
      }
    }
    for (InputStream in : held) {
      in.close();
    }
    System.out.println(ZoneId.of("Europe/Paris").getRules().isFixedOffset());
  }
}
