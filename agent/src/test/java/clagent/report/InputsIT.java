package clagent.report;

import static clagent.report.Answer.recordingOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import targets.findings.Regressions;

class InputsIT {
  @TempDir Path folder;

  private final byte[] healthy = Files.readAllBytes(recordingOf(Regressions.class));
  private final byte[] one = Files.readAllBytes(recordingOf(Regressions.class, "Broken1"));
  private final byte[] both =
      Files.readAllBytes(recordingOf(Regressions.class, "Broken1", "Broken2"));

  InputsIT() throws IOException {}

  @Test
  void eachFindingIsToldOnceWithTheRunsThatHaveIt() throws IOException {
    save("a.jfr", healthy);
    Path b = save("b 1.jfr", one);
    Path c = save("module/c.rec", both);
    save("notes.txt", new byte[] {'h', 'i'});
    save("app.jar", zip(Map.of("fixture.jfr", both)));

    JsonObject report = json(folder, b);
    assertThat(report.getAsJsonArray("runs")).hasSize(3);
    assertThat(runsWith("Broken1", report)).containsExactly(b.toString(), c.toString());
    assertThat(runsWith("Broken2", report)).containsExactly(c.toString());
    assertThat(Answer.to("report", folder).text())
        .containsSubsequence("3 runs", "Broken1", "In 2 of 3 runs", "Broken2", "In 1 of 3 runs");
  }

  @Test
  void twoJvmsInOneFileAreTwoRuns() throws IOException {
    Path joined = Files.write(save("all.jfr", one), both, StandardOpenOption.APPEND);
    assertThat(runsWith("Broken1", json(joined))).hasSize(2);
    assertThat(runsWith("Broken2", json(joined))).containsExactly(joined + " (run 2)");
    Answer.to("diff", joined, joined).refused("2 runs");
    Answer.to("report", "--format=html", joined).refused("one run");
  }

  @Test
  void aRunIsFoundBehindStrayBytes() throws IOException {
    Path joined = save("all.jfr", Arrays.copyOf(healthy, healthy.length + 77));
    Files.write(joined, one, StandardOpenOption.APPEND);
    assertThat(runsWith("Broken1", json(joined))).containsExactly(joined + " (run 2)");
  }

  @Test
  void packedRecordingsOpenWhateverTheyAreCalled() throws IOException {
    JsonObject plain = json(save("plain.jfr", one));
    assertThat(json(save("gzipped.jfr", gzip(one)))).isEqualTo(plain);
    assertThat(json(save("zipped", zip(Map.of("run", one))))).isEqualTo(plain);
    byte[] artifact =
        zip(Map.of("a.jfr.gz", gzip(one), "b.jfr", both, "__MACOSX/._b.jfr", new byte[9]));
    assertThat(runsWith("Broken1", json(save("artifact.zip", artifact)))).hasSize(2);
  }

  @Test
  void aBadArchiveGetsOneLine() throws IOException {
    Answer.to("report", save("a.gz", Arrays.copyOf(gzip(one), 500))).refused("a.gz", "cut short");
    Answer.to("report", save("b.zip", Arrays.copyOf(zip(Map.of("r.jfr", one)), 500)))
        .refused("b.zip", "damaged");
    Answer.to("report", save("c.zip", zip(Map.of("x", new byte[1], "y", new byte[1]))))
        .refused("no recording");
    Answer.to("report", save("d.gz", gzip(gzip(gzip(gzip(gzip(one))))))).refused("packed more");
  }

  @Test
  void anIncompleteRunAmongWholeOnesIsSaidAndDoesNotPass() throws IOException {
    save("a.jfr", one);
    for (byte[] bad : List.of(new byte[0], Arrays.copyOf(healthy, healthy.length - 30))) {
      save("b.jfr", bad);
      assertThat(Answer.to("report", folder).text()).contains("b.jfr: ", "Broken1");
      Answer gated = Answer.to("report", "--fail-on=LOADER_LEAK", folder);
      assertThat(gated.status()).isEqualTo(2);
      assertThat(gated.err()).contains("incomplete", "b.jfr");
      assertThat(Answer.to("report", "--fail-on=INIT_FAILURE", folder).status()).isEqualTo(1);
    }
  }

  @Test
  void whyTellsEachRunThatHasTheClass() throws IOException {
    save("a.jfr", one);
    save("b.jfr", both);
    assertThat(Answer.to("why", "Broken2", folder).text())
        .containsSubsequence("b.jfr", "Failed to initialize")
        .doesNotContain("a.jfr");
    Answer.to("why", "Absent", folder).refused("Absent");
  }

  @Test
  void theOutputNeverOverwritesARecordingInAFolder() throws IOException {
    Path packed = save("run.gz", gzip(one));
    Answer.to("report", "--output", packed, folder).refused("overwrite");
  }

  private static JsonObject json(Object... inputs) {
    List<Object> words = new ArrayList<>(List.of("report", "--format=json"));
    words.addAll(List.of(inputs));
    return Answer.to(words.toArray()).json();
  }

  private static List<String> runsWith(String culprit, JsonObject report) {
    return report.getAsJsonArray("findings").asList().stream()
        .map(finding -> finding.getAsJsonObject())
        .filter(finding -> finding.get("kind").getAsString().equals("INIT_FAILURE"))
        .filter(finding -> finding.get("culprits").toString().contains(culprit))
        .flatMap(finding -> finding.getAsJsonArray("runs").asList().stream())
        .map(run -> run.getAsString())
        .toList();
  }

  private Path save(String name, byte[] content) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, content);
  }

  private static byte[] gzip(byte[] content) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }

  private static byte[] zip(Map<String, byte[]> entries) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ZipOutputStream(bytes)) {
      for (var entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }
}
