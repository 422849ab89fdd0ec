package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Archive;
import clagent.testing.Built;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import targets.Hello;
import targets.blame.SlowShelf;
import targets.findings.SlowStart;

/** What the report says would shorten a start. */
class AdviceIT {
  @OnEachJdk
  void theCommandsMakeAnArchiveThatThisJdkUsesAndThenItIsNoLongerAdvised(Jdk jdk)
      throws IOException {
    Path folder = Built.newDirectory("archive");
    Path jar = Path.of(Storefronts.roster(4000).write(folder.resolve("roster.jar")));
    Fork traced = Fork.on(jdk).in(folder).stockVerification().jar(jar, "lib.Part", "4000");
    List<String> commands = commands(advice(traced), "CLASS_ARCHIVE");
    assertThat(commands).hasSize(2).allMatch(command -> command.endsWith(" -jar " + jar));

    String make = commands.get(0).split(" ", -1)[1];
    String use = commands.get(1).split(" ", -1)[1];
    Fork plain = Fork.on(jdk).in(folder).stockVerification().untraced();
    plain.flags(make).jar(jar, "lib.Part", "1").run().succeeded();
    Fork next = Fork.on(jdk).in(folder).stockVerification().untraced();
    assertThat(
            next.flags(use, "-Xlog:class+load").jar(jar, "lib.Part", "1").run().succeeded().out())
        .contains("lib.Part0 source: shared objects file");

    Fork archived = Fork.on(jdk).in(folder).stockVerification().flags(use);
    assertThat(kinds(advice(archived.jar(jar, "lib.Part", "4000"))))
        .doesNotContain("CLASS_ARCHIVE");
  }

  @Test
  void aProgramThatStartsQuicklyGetsNoAdvice() {
    assertThat(Answer.to("report", Answer.recordingOf(Hello.class)).text())
        .doesNotContain("start faster");
  }

  @Test
  void aCostlyInitializerIsNamedWithTheLineThatLedToIt() {
    assertThat(Answer.to("report", Answer.recordingOf(SlowStart.class)).text())
        .containsSubsequence(
            "What would make this start faster",
            "at stake: Put off",
            "SlowStart$Tables took",
            "for targets.findings.SlowStart$Facade.<clinit>:");
  }

  @Test
  void nestedJarsAndRepeatedMissesAreRankedByTheTimeAtStake(@TempDir Path folder)
      throws IOException {
    String jar = Storefronts.withParts(new Archive(), 100).write(folder.resolve("lib.jar"));
    String nested = "jar:file:/srv/my%20shop.jar!/BOOT-INF/lib/spring-boot-3.5.0.jar!/";
    List<JsonObject> advice = advice(Fork.on(Jdk.current()).target(SlowShelf.class, jar, nested));
    assertThat(kinds(advice)).containsExactlyInAnyOrder("EXTRACT_JAR", "REMEMBER_MISSES");
    assertThat(advice)
        .map(remedy -> remedy.get("atStakeNanos").getAsLong())
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(commands(advice, "EXTRACT_JAR"))
        .containsExactly(
            "java -Djarmode=tools -jar '/srv/my shop.jar' extract --destination extracted",
            "java -jar 'extracted/my shop.jar'");
  }

  @Test
  void onlyAJarWithASignatureIsCalledSigned(@TempDir Path folder) throws IOException {
    Archive archive = Storefronts.withParts(new Archive(), 100);
    String plain = archive.file("keys/VENDOR.SF", new byte[0]).write(folder.resolve("plain.jar"));
    String signed =
        archive.file("META-INF/VENDOR.SF", new byte[0]).write(folder.resolve("signed.jar"));
    assertThat(kinds(advice(Fork.on(Jdk.current()).target(SlowShelf.class, plain))))
        .containsExactly("REMEMBER_MISSES");
    assertThat(
            commands(advice(Fork.on(Jdk.current()).target(SlowShelf.class, signed)), "UNSIGN_JARS"))
        .singleElement()
        .asString()
        .startsWith("zip -d " + signed);
  }

  private static List<JsonObject> advice(Fork fork) {
    Path recording = fork.run().succeeded().recording();
    return BlameIT.objects(Answer.to("report", "--format=json", recording).json(), "advice");
  }

  private static List<String> kinds(List<JsonObject> advice) {
    return advice.stream().map(remedy -> remedy.get("kind").getAsString()).toList();
  }

  private static List<String> commands(List<JsonObject> advice, String kind) {
    assertThat(kinds(advice)).contains(kind);
    return advice.get(kinds(advice).indexOf(kind)).getAsJsonArray("commands").asList().stream()
        .map(JsonElement::getAsString)
        .toList();
  }
}
