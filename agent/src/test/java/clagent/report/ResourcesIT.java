package clagent.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Archive;
import clagent.testing.Built;
import clagent.testing.Events;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import targets.findings.Resources;

class ResourcesIT {
  private static final String CONFIG = "conf/my app.properties";
  private static final List<String> PATH = new ArrayList<>();

  @BeforeAll
  static void writePath() throws IOException {
    Path folder = Built.newDirectory("resources");
    PATH.add(configured("a=1").write(folder.resolve("first.jar")));
    PATH.add(new Archive().file("plugin.xml", new byte[0]).write(folder.resolve("other.jar")));
    PATH.add(configured("a=2").write(folder.resolve("second.jar")));
    PATH.add(configured("a=1").unpack(folder.resolve("classes")));
  }

  private static Archive configured(String text) {
    return new Archive().file(CONFIG, text.getBytes(UTF_8));
  }

  private static Exit run(Jdk jdk) {
    return Fork.on(jdk).target(Resources.class, PATH.toArray(String[]::new)).runOnce().succeeded();
  }

  private static List<String> repeatedMisses(Jdk jdk) {
    return Answer.to("report", "--format", "json", run(jdk).recording())
        .json()
        .getAsJsonArray("findings")
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .filter(finding -> text(finding, "kind").equals("REPEATED_MISS"))
        .map(finding -> text(finding, "severity") + " " + text(finding, "summary"))
        .toList();
  }

  private static String text(JsonObject finding, String field) {
    return finding.get(field).getAsString();
  }

  @OnEachJdk
  void searchesThatComeAgainAreFindingsAndHitsAndSingleMissesAreNot(Jdk jdk) {
    assertThat(repeatedMisses(jdk))
        .satisfiesExactlyInAnyOrder(
            one ->
                assertThat(one)
                    .startsWith("WARNING theme.css was not found 1,200 times")
                    .contains("Resources.theme:"),
            one ->
                assertThat(one)
                    .startsWith(
                        "WARNING META-INF/services/java.lang.Runnable was searched for 1,200 times")
                    .contains("Resources.main:"),
            one -> assertThat(one).startsWith("INFO plugin.xml was searched for 150 times"),
            one ->
                assertThat(one)
                    .startsWith("INFO 2 resources were not found")
                    .contains("Resources.read:"));
  }

  @OnEachJdk
  void aLookupCountsOnceHoweverManyLoadersAndOverloadsItPasses(Jdk jdk) {
    Events lookups = run(jdk).trace().events("ResourceLookup");

    assertThat(lookups.where("resource", CONFIG).sum("count")).isEqualTo(1201);
    assertThat(lookups.where("resource", CONFIG).texts("loader")).containsOnly("lib");
    assertThat(lookups.where("resource", "banner.txt").sum("count")).isEqualTo(150);
    assertThat(run(jdk).trace().total("AGENT_ERRORS")).isZero();
  }

  @Test
  void aFloodOfNamesIsBoundedAndHidesNoRepeat() {
    Events lookups = run(Jdk.current()).trace().events("ResourceLookup");

    assertThat(lookups.whereStarts("resource", "static/")).hasSizeBetween(1000, 4096);
    assertThat(lookups.where("resource", "after-the-flood.txt").sum("count")).isEqualTo(300 - 7);
  }

  @OnEachJdk
  void whySaysWhichCopyWonAndHowTheOthersCompare(Jdk jdk) {
    for (String typed : List.of(CONFIG, "/" + CONFIG, "my app.properties", "conf/*.properties")) {
      assertThat(Answer.to("why", typed, run(jdk).recording()).text())
          .containsSubsequence(
              CONFIG + ", through loader lib",
              "Found in " + PATH.get(0) + ": 1,201 times",
              "Resources.read:",
              "Passed over: a different copy in " + PATH.get(2),
              "Passed over: an identical copy in " + PATH.get(3));
    }
  }

  @Test
  void whyTellsOfAResourceThatIsMissingAndOfItsFinding() {
    assertThat(Answer.to("why", "theme.css", run(Jdk.current()).recording()).text())
        .containsSubsequence("Not found: 1,200 times", "REPEATED_MISS");
  }
}
