package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** That the page works in a second browser at all. */
@Tag("real")
class FirefoxIT {
  @Test
  void thePageDrawsFiltersAndTellsAStory() {
    String page = InBrowser.pageOf(InBrowser.record("slow-init", "cycle"));
    try (Browser firefox = Browser.firefox()) {
      firefox.open(page);
      assertThat(firefox.texts(".graph .node")).hasSize(2);
      assertThat(firefox.texts("#flame .chart button"))
          .anyMatch(label -> label.contains("TaxTables"));
      assertThat(firefox.text("#timeline output")).startsWith("Showing");
      firefox.reach("#overview a[href$=initializer]").click();
      assertThat(firefox.text("#classes .chip")).contains("initializer ran");
      firefox.press("/", "TaxTables", Keys.ENTER);
      firefox.soon(() -> assertThat(firefox.text("#story h2")).startsWith(InBrowser.SLOW));
    }
  }
}
