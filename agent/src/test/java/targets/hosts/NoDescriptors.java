package targets.hosts;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Holds every descriptor for a second, and then needs the JDK's data files and libraries. */
public final class NoDescriptors {
  public static final String MISSING = "absent.WhileShort";

  private static final List<InputStream> HELD = new ArrayList<>();

  private NoDescriptors() {}

  /** Slow enough for the agent to ask the JVM about its thread. */
  static final class Shortage {
    static final int ROUNDS = holdAll(100);
  }

  private static int holdAll(int rounds) {
    for (int i = 0; i < rounds; i++) {
      try {
        while (true) {
          HELD.add(new FileInputStream("/dev/null"));
        }
      } catch (IOException none) {
        DiskFiller.lookFor(MISSING.concat(Integer.toString(i)));
        LockSupport.parkNanos(10_000_000);
      }
    }
    return rounds;
  }

  public static void main(String[] args) throws Exception {
    DiskFiller.lookFor("absent.Before");
    System.out.println(Shortage.ROUNDS);
    for (InputStream in : HELD) {
      in.close();
    }
    System.out.println(ZoneId.of("Europe/Paris").getRules().isFixedOffset());
    System.out.println(ManagementFactory.getThreadMXBean().getThreadCount() > 0);
  }
}
