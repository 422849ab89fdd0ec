package targets.hosts;

import java.io.FileOutputStream;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Security;
import java.util.Arrays;

/** Sets properties that the JDK reads once; with an argument, only after using a file channel. */
public final class LateProperties {
  public static void main(String[] args) throws IOException {
    try (FileOutputStream out = new FileOutputStream("late.security")) {
      out.write("chosen=late".getBytes(StandardCharsets.UTF_8));
    }
    if (args.length > 0) {
      Files.readAllBytes(Path.of("late.security"));
    }
    System.setProperty("java.security.properties", "late.security");
    System.out.println("was " + System.setProperty("java.net.preferIPv4Stack", "true"));
    System.setProperty("java.util.Arrays.useLegacyMergeSort", "true");

    Arrays.sort(
        new Integer[] {2, 1},
        (one, other) -> {
          boolean legacy = Arrays.toString(new Throwable().getStackTrace()).contains("legacyMerge");
          System.out.println(legacy ? "legacy sort" : "new sort");
          return one.compareTo(other);
        });
    try {
      DatagramChannel.open(StandardProtocolFamily.INET6).close();
      System.out.println("IPv6 on");
    } catch (UnsupportedOperationException e) {
      System.out.println("IPv6 off");
    }
    System.out.println("security " + Security.getProperty("chosen"));
  }
}
