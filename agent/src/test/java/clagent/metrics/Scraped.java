package clagent.metrics;

import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Running;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** A forked JVM whose endpoint is open, at the address that it announced. */
record Scraped(Running jvm, URI address) implements AutoCloseable {
  private static final String ANNOUNCEMENT = "[cl-agent] metrics at ";

  static Scraped start(Fork fork) {
    Running jvm = fork.start();
    try {
      String line = jvm.awaitLine(ANNOUNCEMENT);
      return new Scraped(jvm, URI.create(line.substring(ANNOUNCEMENT.length())));
    } catch (AssertionError silent) {
      jvm.close();
      throw silent;
    }
  }

  HttpRequest.Builder request(String path) {
    return Http.request(address.getHost(), address.getPort(), path);
  }

  Scrape scrape() throws IOException {
    return Scrape.parse(Http.get(address.getHost(), address.getPort(), address.getPath()));
  }

  /** Scrapes until the assertions hold: the gauges follow the program by up to a second. */
  void eventually(ThrowingConsumer<Scrape> assertions) {
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(() -> assertions.accept(scrape()));
  }

  /** Lets a waiting program go on to its end, which must be a good one. */
  Exit finish() {
    jvm.send("");
    return jvm.awaitExit().succeeded();
  }

  @Override
  public void close() {
    jvm.close();
  }
}
