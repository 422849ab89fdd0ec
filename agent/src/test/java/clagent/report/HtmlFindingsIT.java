package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import targets.findings.Hierarchies;

/** The findings of the page, and their graphs. */
class HtmlFindingsIT extends InBrowser {
  @Test
  void itShowsTheFindingsOfTheJsonReportInTheirOrder() {
    List<String> kinds =
        Answer.to("report", "--format=json", recording)
            .json()
            .getAsJsonArray("findings")
            .asList()
            .stream()
            .map(finding -> finding.getAsJsonObject().get("kind").getAsString())
            .toList();
    browser.open(sample);
    assertThat(browser.texts(".finding > summary b")).contains("INIT_FAILURE").isEqualTo(kinds);
    browser.reach(".finding[open] .evidence summary").click();
    browser.soon(() -> assertThat(browser.text(".finding dl")).contains("threads", "main"));
  }

  @Test
  void aDeadlockIsAGraphWhoseClassesCanBeClicked() {
    browser.open(pageOf(record("deadlock")));
    assertThat(browser.text(".finding[open]")).contains("INIT_DEADLOCK");
    assertThat(browser.text(".graph")).contains("orders", "customers", "$Orders", "$Customers");
    assertThat(browser.texts(".graph .edge")).hasSameSizeAs(browser.texts(".graph .node"));
    browser.reach(".graph a").click();
    awaitStoryOf("sample.findings.Deadlock$");
  }

  @Test
  void unrelatedCyclesAreDrawnApartAndNoLabelCoversAnother() {
    browser.open(pageOf(Answer.recordingOf(Hierarchies.class)));
    browser.reach(".finding.INFO > summary b").click(); // Harmless cycles start closed.
    browser.soon(() -> assertThat(browser.texts(".graph")).hasSize(2));
    browser.reach(".graphs + .more").click();
    assertThat(browser.texts(".graph")).hasSize(3);
    assertThat(browser.texts(".graph .node")).hasSize(10);
    String overlaps =
        """
        d3.cross(...Array(2).fill([...document.querySelectorAll('.graph .node, .graph .edge')]))
          .filter(([a, b]) => a !== b).map(pair => pair.map(e => e.getBoundingClientRect()))
          .filter(([a, b]) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          .length
        """;
    assertThat(browser.script(overlaps)).isEqualTo(0L);
  }

  @Test
  void aFailedDefinitionIsNotTakenForAnotherLoadersCopy() {
    browser.open(pageOf(record("find-class", "linkage-failure")));
    browser.reach(".finding summary a[href*=Pear]").click();
    awaitStoryOf("sample.loose.Pear, in loader too-new");
  }

  @Test
  void aFindingLinksToTheCopiesOfItsOwnLoaders() {
    browser.open(pageOf(record("find-class", "leak")) + "#class=sample.loose.Pear");
    awaitStoryOf("sample.loose.Pear, in loader loose");
    browser.reach(".finding a[href*=Pear]").click();
    assertThat(browser.texts("#classes td:nth-child(3)")).hasSize(10).containsOnly("webapp");
  }
}
