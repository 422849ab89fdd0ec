package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.Running;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import targets.blame.Carousel;

/** The page on a desk and on a phone. */
class HtmlLayoutIT extends InBrowser {
  private static final String OPEN_ALL =
      "document.querySelectorAll('details').forEach(e => e.open = true)";

  /** What reaches past the window's edge, or scrolls sideways. */
  private static final String OVERFLOWING =
      """
      [...document.querySelectorAll('nav, main :not(svg *), #story *')]
        .filter(e => e.checkVisibility())
        .filter(e => e.getBoundingClientRect().right > document.documentElement.clientWidth + 1
          || e.matches('nav, .scroll') && e.scrollWidth > e.clientWidth + 1)
        .map(e => e.outerHTML.slice(0, 100))
      """;

  private static String carousel;

  @ParameterizedTest
  @ValueSource(ints = {Browser.DESK, Browser.PHONE})
  void nothingOverflowsWithAllEvidenceOpen(int width) {
    browser.resize(width);
    String faults =
        pageOf(record("linkage-failure", "duplicate", "invisible", "leak", "contention"));
    for (String page : List.of(sample + "#class=" + SLOW, faults, carousel())) {
      browser.open(page);
      browser.soon(
          () -> {
            browser.script(OPEN_ALL);
            assertThat(browser.texts(".evidence > div")).hasSameSizeAs(browser.texts(".finding"));
          });
      assertThat((List<?>) browser.script(OVERFLOWING)).as(page).isEmpty();
      assertThat(browser.texts(".evidence :is(dt, th)"))
          .noneMatch(name -> name.matches("(.* )?id"));
      assertThat(browser.texts(".evidence"))
          .noneMatch(text -> text.matches("(?s).*(MUTUAL|\\x00|null).*"));
    }
  }

  @Test
  void twoThreadsOfOneNameAreTwoNodesOfTheCycle() {
    browser.resize(Browser.PHONE);
    browser.open(carousel());
    assertThat(browser.texts(".graph .thread"))
        .hasSize(3)
        .doesNotHaveDuplicates()
        .filteredOn(name -> name.contains(Carousel.SHARED))
        .hasSize(2);
    assertThat(browser.texts(".graph .class")).hasSize(3);
    assertThat(browser.texts(".graph .edge")).hasSize(6);
  }

  @Test
  void aSwipeOverTheTimelineScrollsThePage() {
    browser.resize(Browser.PHONE);
    browser.open(sample);
    browser.reach("#timeline canvas");
    double before = ((Number) browser.script("scrollY")).doubleValue();
    browser.swipeDown("#timeline canvas");
    browser.soon(
        () ->
            assertThat(((Number) browser.script("scrollY")).doubleValue()).isLessThan(before - 50));
  }

  @Test
  void aResizeKeepsTheStretchOfTimeAndItsListOfClasses() {
    browser.open(sample);
    browser.reach("#timeline .chart").sendKeys("++", Keys.LEFT);
    String stretch = browser.text("#timeline output");
    List<String> inView = browser.texts("#timeline .in-view a");
    browser.resize(Browser.PHONE);
    String width = "document.querySelector('#timeline canvas').width";
    browser.soon(() -> assertThat((Long) browser.script(width)).isLessThan(Browser.PHONE));
    assertThat(browser.text("#timeline output")).isEqualTo(stretch);
    assertThat(browser.texts("#timeline .in-view a")).isNotEmpty().isEqualTo(inView);
  }

  @Test
  void aTooltipHasTheTimesOfTheStory() {
    browser.open(sample + "#class=" + SLOW);
    String tip =
        browser.find("#flame .solid[aria-label^='" + SLOW + "']").getAttribute("aria-label");
    String times = tip.replaceFirst(".*(, in .*? of its own\\)).*", "$1");
    assertThat(browser.text("#story")).contains("on thread main" + times);
  }

  private static String carousel() {
    if (carousel == null) {
      try (Running jvm = Fork.on(Jdk.current()).target(Carousel.class).start()) {
        jvm.awaitLine("INIT_DEADLOCK");
        jvm.send("");
        carousel = pageOf(jvm.awaitExit().succeeded().recording());
      }
    }
    return carousel;
  }
}
