package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;

/** Opens the pages that the built jar writes, and holds each to logging and fetching nothing. */
@Tag("real")
abstract class InBrowser {
  static final String SLOW = "sample.findings.SlowInit$TaxTables";

  static Browser browser;
  static Path recording;
  static String sample;

  @BeforeAll
  static void start() {
    String scenarios = "instructions array bundles child-first slow-init cycle init-failure";
    recording = record(scenarios.split(" "));
    sample = pageOf(recording);
    browser = Browser.chromium();
  }

  @AfterAll
  static void stop() {
    browser.close();
  }

  @BeforeEach
  void atADesk() {
    browser.resize(Browser.DESK);
  }

  @AfterEach
  void nothingWasLoggedOrFetched() {
    assertThat(browser.console()).isEmpty();
    assertThat(browser.requests())
        .filteredOn(url -> !url.startsWith("data:"))
        .isNotEmpty()
        .allMatch(url -> url.startsWith("file:") && url.endsWith("/report.html"));
  }

  static void awaitStoryOf(String title) {
    browser.soon(() -> assertThat(browser.text("#story h2")).startsWith(title));
  }

  static Path record(String... scenarios) {
    return Fork.on(Jdk.current()).sample(scenarios).runOnce().succeeded().recording();
  }

  static String pageOf(Path recording) {
    Path page = Built.newDirectory("page").resolve("report.html");
    Fork.reportTool("report", "--format=html", "--output=" + page, recording.toString())
        .succeeded();
    return page.toUri().toString();
  }
}
