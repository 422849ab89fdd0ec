package clagent.metrics;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.io.TempDir;
import targets.metrics.WatchesProperties;

/** The JDK fixes some of its state at first use. The endpoint may be that use for the network. */
class SettledStateIT {
  /** JDK 17's URLDecoder keeps a copy of file.encoding, which the JVM settled before. */
  private static final String NETWORK =
      "(java|jdk|sun)\\.(net|nio)\\..*|jdk\\.(hosts\\.file|includeInExceptions)"
          + "|impl\\.prefix|com\\.sun\\.sdp\\.conf|file\\.encoding";

  /** Switches for debugging the JDK's own linking and image, and facts about the machine. */
  private static final String NO_SETTINGS =
      "(java\\.lang\\.invoke|jdk\\.(internal|invoke|image|system|reflect)|sun\\.(reflect|arch)|os)\\..*"
          + "|java\\.home";

  private static final List<String> READ_ONCE =
      List.of(
          "java/util/Arrays$LegacyMergeSort",
          "java/security/Security",
          "java/util/Formatter",
          "java/util/Locale$Category",
          "java/util/TimeZone",
          "java/util/concurrent/ForkJoinPool",
          "java/util/concurrent/CompletableFuture",
          "java/util/logging/LogManager",
          "java/time/zone/ZoneRulesProvider",
          "sun/util/locale/provider/LocaleProviderAdapter");

  private static final List<String> REQUESTS =
      List.of(
          "GET /metrics HTTP/1.0",
          "GET /metrics?name%5B%5D=clagent_errors_total HTTP/1.0\r\nAccept-Encoding: gzip",
          "GET /metrics HTTP/1.0\r\nAccept: application/openmetrics-text;version=1.0.0",
          "HEAD /metrics HTTP/1.0",
          "POST /metrics HTTP/1.0",
          "GET /nothing HTTP/1.0",
          "GET /metrics?name=% HTTP/1.0",
          "GET /metrics HTTP/1.0\r\nContent-Length: none",
          "hello");

  @TempDir Path folder;

  @OnEachJdk
  void afterAnyRequestOnlyTheNetworkIsSettledAndNoThreadNumberIsTaken(Jdk jdk) throws IOException {
    Fork fork =
        Fork.on(jdk)
            .options("port=localhost:0")
            .flags("-javaagent:" + watcher(), "-Xlog:class+init=info:file=inits")
            .target(WatchesProperties.class);
    try (Scraped app = Scraped.start(fork)) {
      for (String request : REQUESTS) {
        assertThat(answer(app, request)).as(request).startsWith("HTTP/1.1 ");
      }
      Exit exit = app.finish();

      assertThat(lines(exit, "named ")).containsExactly("Thread-0", "Timer-0", "pool-1-thread-1");
      assertThat(lines(exit, "read "))
          .anyMatch(key -> key.matches(NETWORK))
          .filteredOn(key -> !key.matches(NETWORK) && !key.matches(NO_SETTINGS))
          .isEmpty();
      assertThat(initialized(exit))
          .contains("sun/nio/ch/Net")
          .filteredOn(READ_ONCE::contains)
          .isEmpty();
    }
  }

  private Path watcher() throws IOException {
    String text = "Manifest-Version: 1.0\nPremain-Class: " + WatchesProperties.class.getName();
    Manifest manifest = new Manifest(new ByteArrayInputStream((text + "\n").getBytes(US_ASCII)));
    Path jar = folder.resolve("watcher.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }

  @SuppressWarnings("AddressSelection") // The endpoint listens on the loopback address.
  private static String answer(Scraped app, String request) throws IOException {
    try (Socket socket = new Socket(app.address().getHost(), app.address().getPort())) {
      socket.setSoTimeout(60_000);
      socket.getOutputStream().write((request + "\r\n\r\n").getBytes(US_ASCII));
      return new String(socket.getInputStream().readAllBytes(), US_ASCII);
    }
  }

  private static List<String> lines(Exit exit, String prefix) {
    return exit.out()
        .lines()
        .filter(line -> line.startsWith(prefix))
        .map(line -> line.substring(prefix.length()))
        .toList();
  }

  private static List<String> initialized(Exit exit) throws IOException {
    return Files.readAllLines(exit.directory().resolve("inits")).stream()
        .filter(line -> line.contains(" Initializing '"))
        .map(line -> line.split("'", -1)[1])
        .toList();
  }
}
