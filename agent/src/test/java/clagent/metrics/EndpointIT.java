package clagent.metrics;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import targets.metrics.Idle;

/** The endpoint as its clients see it. */
@SuppressWarnings("AddressSelection") // Every address here is a literal.
class EndpointIT {
  private static Fork idle(Jdk jdk, String port) {
    return Fork.on(jdk).options("file=none,quiet=true,port=" + port).target(Idle.class);
  }

  @Test
  void itBindsOneLoopbackAddressByDefault() throws IOException {
    try (Scraped app = Scraped.start(idle(Jdk.current(), "0"))) {
      assertThat(app.address().getHost()).isEqualTo("127.0.0.1");
      assertThat(app.scrape().values()).isNotEmpty();
      // Linux routes all of 127/8 to loopback, so a wildcard listener would answer there.
      if (System.getProperty("os.name").equals("Linux")) {
        assertThatThrownBy(() -> new Socket("127.0.0.2", app.address().getPort()).close())
            .isInstanceOf(ConnectException.class);
      }
    }
  }

  @Test
  void anIpv6AddressIsAnnouncedAsAUrlThatWorks() throws IOException {
    assumeTrue(NetworkInterface.getByInetAddress(InetAddress.getByName("::1")) != null);
    try (Scraped app = Scraped.start(idle(Jdk.current(), "[::1]:0"))) {
      assertThat(app.address().getHost()).isEqualTo("[::1]");
      assertThat(app.scrape().values()).isNotEmpty();
    }
  }

  @OnEachJdk
  void aTakenPortGetsOneLineAndTheProgramRunsOn(Jdk jdk) throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
        Running app = idle(jdk, Integer.toString(taken.getLocalPort())).start()) {
      app.awaitLine("metrics are off");
      app.send("");

      assertThat(app.awaitExit().succeeded().err().lines())
          .singleElement()
          .asString()
          .contains("127.0.0.1:" + taken.getLocalPort(), "in use");
    }
  }

  @OnEachJdk
  void itServesNothingButScrapes(Jdk jdk) throws IOException {
    try (Scraped app = Scraped.start(idle(jdk, "0"))) {
      for (String path : List.of("/", "/-/healthy", "/metrics/", "/metricsx", "/favicon.ico")) {
        assertThat(status(app.request(path))).as(path).isEqualTo(404);
      }
      assertThat(status(app.request("/metrics").POST(BodyPublishers.ofString("x")))).isEqualTo(405);
      assertThat(status(app.request("/metrics").method("HEAD", BodyPublishers.noBody())))
          .isEqualTo(200);

      assertThat(app.scrape().get("clagent_errors_total")).isZero();
      assertThat(app.finish().err().lines()).hasSize(1);
    }
  }

  @Test
  void anAnswerIsDatedAndItsSeriesAreInOrder() throws IOException {
    try (Scraped app = Scraped.start(idle(Jdk.current(), "0"))) {
      Instant before = Instant.now().truncatedTo(ChronoUnit.SECONDS);
      HttpResponse<String> answer = Http.send(app.request("/metrics"));

      String date = answer.headers().firstValue("Date").orElseThrow();
      assertThat(DateTimeFormatter.RFC_1123_DATE_TIME.parse(date, Instant::from))
          .isBetween(before, Instant.now());
      assertThat(
              answer
                  .body()
                  .lines()
                  .filter(line -> line.startsWith("clagent_load_requests"))
                  .toList())
          .hasSizeGreaterThan(10)
          .isSorted();
    }
  }

  @Test
  void aScraperThatPrefersProtobufGetsItsNextChoice() throws IOException {
    String accept =
        "application/vnd.google.protobuf;proto=io.prometheus.client.MetricFamily;encoding=delimited"
            + ",application/openmetrics-text;version=1.0.0;q=0.8";
    try (Scraped app = Scraped.start(idle(Jdk.current(), "0"))) {
      HttpResponse<String> answer = Http.send(app.request("/metrics").header("Accept", accept));

      assertThat(answer.body()).contains("clagent_deadlocks_total 0").endsWith("# EOF\n");
    }
  }

  @OnEachJdk
  void stalledClientsHoldUpNeitherAScrapeNorTheExit(Jdk jdk) throws IOException {
    List<Socket> stalled = new ArrayList<>();
    try (Scraped app = Scraped.start(idle(jdk, "0"))) {
      for (int i = 0; i < 16; i++) {
        stalled.add(stall(app));
      }

      assertThat(app.scrape().get("clagent_errors_total")).isZero();
      // Had the scrape waited for a time-out, the first of them would be closed by now.
      Socket first = stalled.get(0);
      first.getOutputStream().write("\r\n".getBytes(US_ASCII));
      assertThat(first.getInputStream().readNBytes(12)).asString(US_ASCII).endsWith(" 200");
      app.finish();
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
  }

  @Test
  void aStalledClientIsDroppedInTheEnd() throws IOException {
    try (Scraped app = Scraped.start(idle(Jdk.current(), "0"));
        Socket stalled = stall(app)) {
      assertThat(stalled.getInputStream().read()).isEqualTo(-1);
      assertThat(app.scrape().get("clagent_errors_total")).isZero();
    }
  }

  /** A connection whose request lacks its last line. */
  private static Socket stall(Scraped app) throws IOException {
    Socket socket = new Socket(app.address().getHost(), app.address().getPort());
    socket.setSoTimeout(60_000);
    socket.getOutputStream().write("GET /metrics HTTP/1.1\r\nHost: test\r\n".getBytes(US_ASCII));
    return socket;
  }

  private static int status(HttpRequest.Builder request) throws IOException {
    return Http.send(request).statusCode();
  }
}
