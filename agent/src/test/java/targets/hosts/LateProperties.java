package targets.hosts;

import java.io.FileOutputStream;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.Selector;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.Security;
import java.util.Arrays;
import java.util.TimeZone;

/** Sets and uses what the JDK reads only once, in the order of its arguments. */
public final class LateProperties {
  private static final String[] SWITCHES = {
    "java.net.preferIPv4Stack", "java.util.Arrays.useLegacyMergeSort"
  };

  /** As an agent, it chooses the time zone. */
  public static void premain(String options) {
    TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
  }

  public static void main(String[] steps) throws IOException {
    try (FileOutputStream out = new FileOutputStream("late.security")) {
      out.write("chosen=late".getBytes(StandardCharsets.UTF_8));
    }
    for (String step : steps) {
      switch (step) {
        case "set" -> {
          System.setProperty("java.security.properties", "late.security");
          Arrays.asList(SWITCHES).forEach(key -> System.getProperties().put(key, "true"));
        }
        case "clear" -> Arrays.asList(SWITCHES).forEach(System::clearProperty);
        case "channel" -> FileChannel.open(Path.of("late.security")).close();
        case "selector" -> Selector.open().close();
        case "sort" -> sort();
        case "network" -> network();
        case "security" -> System.out.println("security " + Security.getProperty("chosen"));
        case "zone" -> System.out.println(TimeZone.getDefault().getID());
        default -> throw new IllegalArgumentException(step);
      }
    }
  }

  private static void sort() {
    Arrays.sort(
        new Integer[] {2, 1},
        (one, other) -> {
          boolean legacy = Arrays.toString(new Throwable().getStackTrace()).contains("legacyMerge");
          System.out.println(legacy ? "legacy sort" : "new sort");
          return one.compareTo(other);
        });
  }

  private static void network() throws IOException {
    try {
      DatagramChannel.open(StandardProtocolFamily.INET6).close();
      System.out.println("IPv6 on");
    } catch (UnsupportedOperationException e) {
      System.out.println("IPv6 off");
    }
  }
}
