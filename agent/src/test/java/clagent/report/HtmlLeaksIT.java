package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Fork;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import targets.findings.PausedInit;
import targets.leaks.Nameless;

/** Leaks and pauses on the page: what belongs to no single class. */
class HtmlLeaksIT extends InBrowser {
  private static final String LABEL = "URLClassLoader#\\d+ \\(forks/targets-\\d+\\)";

  @Test
  void aLeakIsAGraphWithItsCutMarkedThatEndsAtALinkToTheLoadersClasses() {
    Path leaking = Answer.recordingOf(Nameless.class);
    Path page = Built.newDirectory("page").resolve("report.html");
    Fork.reportTool("report", "--output=" + page, leaking.toString(), dump().toString())
        .succeeded();
    browser.open(page.toUri().toString());
    browser.soon(() -> assertThat(browser.texts(".graph .cut")).containsExactly("CUT: latest"));
    assertThat(browser.texts(".graph .class")).as("objects are not called classes").isEmpty();
    assertThat(browser.text(".graph .loader a")).matches(LABEL);
    browser.reach(".graph .loader a").click();
    browser.soon(() -> assertThat(browser.text("#classes .chip")).containsPattern(LABEL));
    assertThat(browser.texts("#classes td:nth-child(3)"))
        .isNotEmpty()
        .allMatch(loader -> loader.matches(LABEL));
  }

  @Test
  void aDumpAloneShowsItsFindingsAndNoCountsOfNothing() {
    browser.open(pageOf(dump()));
    assertThat(browser.texts("section > h2")).containsExactly("Findings");
    assertThat(browser.texts("#overview, nav a")).isEmpty();
    assertThat(browser.text("main")).contains("a heap dump of", "LOADER_LEAK");
  }

  @Test
  void aPauseIsShownAsOneInTheStoryAndAtTheTop() {
    browser.open(pageOf(Answer.recordingOf(PausedInit.class)) + "#class=Unlucky");
    assertThat(browser.text("#story")).contains("in the JVM's pauses");
    assertThat(browser.text(".delays")).contains("the JVM's pauses");
  }

  private static Path dump() {
    return Answer.recordingOf(Nameless.class).resolveSibling("heap.hprof");
  }
}
