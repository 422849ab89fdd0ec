package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import targets.findings.Generators;
import targets.findings.Lookups;

/** The links from counts to classes, and what the address keeps. */
class HtmlFiltersIT extends InBrowser {
  private static final String NAMES = "#classes td.name a";

  /** Follows each link that is a count, and gives "filter count listed". */
  private static final String FOLLOW_COUNTS =
      """
      [...document.querySelectorAll('a.list')]
        .filter(a => /^[\\d,]+( (hidden|not found|to .*|at \\d+))?$/.test(a.textContent))
        .map(a => {
          a.click();
          const [rows, times] = document.querySelector('#classes output').value.split(', ');
          return [a.hash.split('=')[0], ...[a.textContent, times ?? rows].map(text => text.split(' ')[0])].join(' ');
        })
      """;

  @ParameterizedTest
  @ValueSource(ints = {Browser.DESK, Browser.PHONE})
  void eachCountLeadsToAsManyClasses(int width) {
    browser.resize(width);
    for (String page : List.of(sample, pageOf(Answer.recordingOf(Generators.class)))) {
      browser.open(page);
      List<String[]> followed =
          ((List<?>) browser.script(FOLLOW_COUNTS))
              .stream().map(each -> each.toString().split(" ", -1)).toList();
      assertThat(followed).allSatisfy(link -> assertThat(link[2]).as(link[0]).isEqualTo(link[1]));
      assertThat(followed)
          .map(link -> link[0])
          .contains("#only", "#jar", "#package", "#loaders", "#handoff", "#depth")
          .contains("#scenario", "#passive", "#uninitialized", "#line");
    }
  }

  @Test
  void aPackageListsNoClassOfAnotherAndBackUndoesEachStep() {
    browser.open(sample + "#package=sample");
    assertThat(browser.texts(NAMES)).isNotEmpty().allMatch(name -> name.matches("sample\\.[^.]+"));
    List<String> listed = browser.texts(NAMES);
    browser.press("/", "Tour", Keys.ENTER);
    awaitStoryOf("sample.Tour,");
    assertThat(browser.url()).endsWith("#package=sample&q=Tour&class=sample.Tour");
    browser.back();
    browser.back();
    browser.soon(() -> assertThat(browser.texts(NAMES)).isEqualTo(listed));
    assertThat(browser.find("#story").isDisplayed()).isFalse();
    browser.reach("#classes .chip").click();
    assertThat(browser.texts(NAMES)).contains(SLOW);
  }

  @Test
  void failedLookupsAreListedWithTheirCounts() {
    browser.open(pageOf(Answer.recordingOf(Lookups.class)));
    browser.find("#overview a[href$=missed]").click();
    assertThat(browser.texts("#classes tbody tr").get(0))
        .startsWith("optional.Often")
        .endsWith("1,500");
  }

  @Test
  void theNamesThatWhyTakesWorkInLinksAndComeFirstInASearch() {
    browser.open(sample);
    for (String name :
        List.of("TaxTables", "SlowInit.TaxTables", "taxtables", "*Tax?ables", "TaxTables.java:9")) {
      browser.script("location.hash = new URLSearchParams({class: '" + name + "'})");
      awaitStoryOf(SLOW);
      browser.press(Keys.ESCAPE);
    }
    // Its nested classes cost far more.
    browser.press("/", "SlowInit");
    assertThat(browser.texts(NAMES)).startsWith("sample.findings.SlowInit").contains(SLOW);
    browser.open(sample + "#class=SlowInit$*");
    assertThat(browser.texts("#story .content a"))
        .contains(SLOW, "sample.findings.SlowInit$Checkout");
  }

  @Test
  void aListSaysWhereEventsWereDropped() {
    Fork flooded = Fork.on(Jdk.current()).options("maxsize=1m").target(Generators.class, "20000");
    browser.open(pageOf(flooded.stockVerification().run().succeeded().recording()));
    assertThat(browser.text("#gaps")).contains("dropped");
    browser.find("#overview a[href$=defined]").click();
    assertThat(browser.text("#classes .partial")).contains("can exceed this list");
    assertThat(browser.texts(NAMES)).isNotEmpty();
  }

  @Test
  void theUsersLinesLeadToTheirClassesAndAStoryHasItsWholeStack() {
    browser.open(pageOf(Storefronts.recording(Jdk.current())));
    assertThat(browser.texts("#flame button.own"))
        .anyMatch(label -> label.contains("Storefront.main:"));
    assertThat(browser.text(".finding[open]"))
        .containsPattern("Your code, where .*Storefront.list:");
    browser.reach("#own .content a[title*='Storefront.open:']").click();
    assertThat(browser.texts(NAMES))
        .anyMatch(name -> name.endsWith("$Connection"))
        .noneMatch(name -> name.endsWith("$Plan"));
    browser.reach(NAMES + "[href*=Connection]").click();
    awaitStoryOf("targets.blame.pool.Pool$Connection");
    browser.find("#story summary").click();
    browser.soon(
        () ->
            assertThat(browser.text("#story .stack"))
                .containsSubsequence("Pool.connect:", "Session.open:", "Storefront.main:"));
  }
}
