package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.format.Version;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Recordings of the sample application's tour, as earlier builds made them. Never remake one. */
class StoredRecordingsTest {
  @Test
  void theFirstFormatOpensWhole() throws URISyntaxException {
    Path recording = stored(1);

    assertThat(Answer.to("report", recording).text())
        .contains(
            "96 classes (25 hidden), 15 initializers, 118 requests (1 not found)",
            "DUPLICATE_CLASS: sample.loading.Apple",
            "NEW 4, GET_STATIC 3, PUT_STATIC 1, INVOKE_STATIC 1",
            "Loaded but never initialized: 15 classes",
            "plugins: 1 class; closed; collected");
    assertThat(Answer.to("why", "sample.loading.Apple", recording).text())
        .contains("child-first", "sample.loading.ChildFirst.run:21");
  }

  @Test
  void todaysFormatHasOneToo() throws URISyntaxException {
    assertThat(Answer.to("report", stored(Version.FORMAT)).text()).contains("Findings");
  }

  private static Path stored(int format) throws URISyntaxException {
    URL url = StoredRecordingsTest.class.getResource("format-" + format + ".jfr");
    assertThat(url).as("a recording of format %d", format).isNotNull();
    return Path.of(url.toURI());
  }
}
