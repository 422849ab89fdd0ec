package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The way from the user's own code to a class. */
class BlameIT {
  private static final String OWN = "targets.blame.Storefront.";

  private final Path recording = Storefronts.recording(Jdk.current());

  @OnEachJdk
  void aStoryNamesTheNearestOwnFrameAndTheJarsFromThere(Jdk jdk) {
    Path file = Storefronts.recording(jdk);
    assertThat(why("Connection", file))
        .containsPattern("your code: " + OWN + "open:\\d+, through orm.jar > pool.jar ");
    assertThat(why("Session$Plan", file))
        .containsSubsequence(
            "Loaded", "code: " + OWN + "list:", "Initialized", "code: " + OWN + "list:");
    assertThat(why("optional.Cache", file)).contains("your code: " + OWN + "list:");
  }

  @Test
  void aDetourThatReturnsToALibraryIsFoldedIntoItAndTheStackStillHasIt() {
    assertThat(why("Dialect", recording)).contains("through orm.jar ").doesNotContain("pool");
    assertThat(Answer.to("why", "--stack", "Dialect", recording).text())
        .containsSubsequence("at targets.blame.pool.Pool.borrow:", "at " + OWN + "main:")
        .doesNotContain("at clagent.", "at java.clagent.");
  }

  @Test
  void aStackWithoutOwnCodeIsToldFromOneThatWasCutShort() {
    assertThat(why("Reaper", recording)).contains("your code: none on the stack");
    assertThat(why("Deep", recording)).contains("not known, since the stack was cut short");
  }

  @OnEachJdk
  void findingsLeadToOwnCodeAndChurnIsBlamedOnTheCallerOfTheLibrary(Jdk jdk) {
    JsonObject report = Answer.to("report", "--format=json", Storefronts.recording(jdk)).json();
    assertThat(objects(report, "findings"))
        .map(one -> one.get("kind").getAsString() + " " + one.getAsJsonObject("blame").get("own"))
        .anyMatch(line -> line.startsWith("INIT_FAILURE \"" + OWN + "list:"))
        .anyMatch(line -> line.startsWith("CLASS_CHURN \"" + OWN + "rule:"));
    assertThat(Answer.to("report", Storefronts.recording(jdk)).text())
        .containsPattern("CLASS_CHURN: " + OWN + "rule:\\d+ made 250 classes")
        .contains("Your code, where targets.blame.orm.Session$Broken was initialized: " + OWN);
  }

  @Test
  void theCostsByLineAddUpToTheTotalAndEachLibraryHasItsWayIn() {
    JsonObject report = Answer.to("report", "--format=json", "--all", recording).json();
    JsonObject costs = report.getAsJsonObject("ownCosts");
    for (String sum : List.of("classes", "loadNanos", "initNanos")) {
      assertThat(objects(costs, "byLine").stream().mapToLong(row -> row.get(sum).getAsLong()).sum())
          .as(sum)
          .isEqualTo(total(report, sum));
    }
    assertThat(objects(costs, "byEntrance"))
        .map(row -> row.get("name").getAsString())
        .anyMatch(
            name ->
                name.matches(
                    "pool.jar, entered from .*Session.open:\\d+, for " + OWN + "open:\\d+"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "targets.blame.orm.*",
        "targets.blame.orm",
        "a.b, targets/blame/orm/",
        "*.Session"
      })
  void mineOverridesTheDefaultHoweverItIsTyped(String mine) {
    assertThat(Answer.to("why", "--mine", mine, "Connection", recording).text())
        .containsPattern("your code: targets.blame.orm.Session.open:\\d+, through pool.jar");
  }

  @Test
  void theReportSaysWhatItTookForOwnCode() {
    assertThat(Answer.to("report", recording).text()).contains("Your code: " + Built.TARGETS);
    assertThat(Answer.to("report", "--mine=com.typo", recording).text())
        .contains("Your code: com.typo, which no recorded class matches");
  }

  @Test
  void theMainClasssJarIsOwnCodeAndTheOtherJarsAreNot(@TempDir Path folder) throws IOException {
    String jar = Storefronts.archive("targets/blame").write(folder.resolve("shop.jar"));
    Path file = Storefronts.fork(Jdk.current(), jar).run().succeeded().recording();
    assertThat(Answer.to("report", file).text()).contains("Your code: shop.jar (");
    assertThat(why("Connection", file)).contains("your code: " + OWN + "open:");
  }

  @Test
  void ofAJarThatHoldsItsLibrariesOnlyTheMainClasssPackagesAreOwn(@TempDir Path folder)
      throws IOException {
    Path jar = Path.of(Storefronts.roster(5).write(folder.resolve("all.jar")));
    Path file = Fork.on(Jdk.current()).jar(jar, "lib.Part", "5").run().succeeded().recording();
    assertThat(Answer.to("report", file).text())
        .contains("Your code: targets.* in all.jar", "lib.*, entered from Roster.main:");
  }

  @Test
  void collapsedStacksRunFromTheOutermostFrameAndAddUpToTheTotal() {
    List<String> lines =
        Answer.to("report", "--format=collapsed", recording).out().lines().toList();
    assertThat(lines)
        .allMatch(line -> line.matches("[^;].* \\d+"))
        .anyMatch(
            line -> line.matches(OWN + "main;" + OWN + "list;.*;[\\w.]+\\$Plan.<clinit> \\d+"))
        .anyMatch(line -> line.matches(".*Pool.connect;.*load [\\w.]+\\$Connection \\d+"))
        .anyMatch(line -> line.startsWith("[cut short];"));
    JsonObject report = Answer.to("report", "--format=json", recording).json();
    long micros = (total(report, "loadNanos") + total(report, "initNanos")) / 1000;
    assertThat(lines.stream().mapToLong(line -> Long.parseLong(line.replaceAll(".* ", ""))).sum())
        .isBetween(micros - lines.size(), micros + lines.size());
  }

  private static long total(JsonObject report, String name) {
    return report.getAsJsonObject("overview").get(name).getAsLong();
  }

  private static String why(String name, Path file) {
    return Answer.to("why", name, file).text();
  }

  static List<JsonObject> objects(JsonObject parent, String list) {
    return parent.getAsJsonArray(list).asList().stream().map(JsonElement::getAsJsonObject).toList();
  }
}
