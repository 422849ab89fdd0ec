package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import targets.Hello;
import targets.leaks.Holds;
import targets.leaks.Nameless;

class HeapDumpIT {
  /** For each loader's name, its kind of holder and the reference to cut. */
  private static final Map<String, List<String>> WAYS =
      Map.ofEntries(
          Map.entry("driver", List.of("JDBC_DRIVER", "java.sql.DriverInfo.driver")),
          Map.entry("hook", List.of("SHUTDOWN_HOOK", "java.lang.Thread")),
          Map.entry("mbean", List.of("MBEAN", "MBeanSupport.resource")),
          Map.entry("handler", List.of("LOG_HANDLER", "an element")),
          Map.entry("provider", List.of("SECURITY_PROVIDER", "ProviderConfig.provider")),
          Map.entry("timer", List.of("TIMER", "an element")),
          Map.entry("pool", List.of("THREAD", "ThreadPoolExecutor.threadFactory")),
          Map.entry("thread", List.of("THREAD", "java.lang.Thread")),
          Map.entry("cache", List.of("CACHE", "an element")),
          Map.entry("twice", List.of("CACHE", "an element")),
          Map.entry("local", List.of("THREAD_LOCAL", "ThreadLocal targets.leaks.Holds.CURRENT")),
          Map.entry("context", List.of("CONTEXT_LOADER", "Thread.contextClassLoader")),
          Map.entry("weak-map", List.of("WEAK_MAP", "a value")),
          Map.entry("soft", List.of("CACHE", "a soft reference")),
          Map.entry("outer", List.of("OTHER", "Holds$Link.content")),
          Map.entry("inner", List.of("LEAKED_LOADER", "Plugin.inner")));

  @OnEachJdk
  void namesEachKindOfHolderAndTheOneReferenceToCut(Jdk jdk) {
    Exit run = traced(jdk);
    for (List<JsonObject> leaks :
        List.of(leaks(run.recording(), dump(run)), leaks(untraced(jdk)))) {
      WAYS.forEach(
          (loader, expected) -> {
            JsonObject holder = holders(of(leaks, loader)).get(0);
            assertThat(holder.get("kind").getAsString()).as(loader).isEqualTo(expected.get(0));
            assertThat(objects(holder, "path"))
                .filteredOn(step -> step.get("cut").getAsBoolean())
                .singleElement()
                .satisfies(
                    step ->
                        assertThat(step.get("reference").getAsString()).contains(expected.get(1)));
          });
      assertThat(leaks.toString()).doesNotContain("\"weak\"", "phantom", "\"clean\"", "clagent.");
    }
  }

  @OnEachJdk
  void givesTheNextHolderOnlyWhereOneFixIsNotEnough(Jdk jdk) {
    List<JsonObject> leaks = leaks(untraced(jdk));
    for (String loader : WAYS.keySet()) {
      assertThat(holders(of(leaks, loader))).as(loader).hasSize(loader.equals("twice") ? 2 : 1);
    }
    assertThat(of(leaks, "twice").toString())
        .contains("\"count\":3", "does not free 1 of them", "Holds.latest");
  }

  @Test
  void aGrowingLeakIsAnErrorAndASoftHoldOrATenantIsNoAlarm() {
    List<JsonObject> leaks = leaks(untraced(Jdk.current()));
    Map.of(
            "cache",
            "ERROR",
            "driver",
            "WARNING",
            "soft",
            "INFO",
            "copy",
            "WARNING",
            "tenant-1",
            "INFO")
        .forEach(
            (loader, severity) ->
                assertThat(of(leaks, loader).get("severity").getAsString()).isEqualTo(severity));
    assertThat(of(leaks, "soft").get("summary").getAsString()).contains("only softly");
  }

  @Test
  void aWeakMapWithASoftValueIsNotSaidToHoldForEver() {
    assertThat(of(leaks(untraced(Jdk.current())), "soft-value").toString())
        .contains("only softly", "WEAK_MAP =")
        .doesNotContain("holds its key", "never expire");
  }

  @Test
  void twoObjectsOfOneClassOnDifferentPathsAreTwoNodes() {
    assertThat(objects(of(leaks(untraced(Jdk.current())), "two-lists"), "edges"))
        .filteredOn(edge -> edge.get("label").getAsString().startsWith("CUT"))
        .map(edge -> edge.get("from").getAsString())
        .containsExactly("java.util.ArrayList", "java.util.ArrayList (2)");
  }

  @Test
  void showsFoldedPathsAndThreadsInEachFormatButNoValue() {
    Path dump = untraced(Jdk.current());
    assertThat(Answer.to("report", "--all", dump).text())
        .contains(
            "-> targets.leaks.Holds.CACHE = java.util.HashMap -> a value = java.util.ArrayList"
                + " -> an element = targets.leaks.Plugin <== CUT HERE",
            "thread \"price-refresh\"",
            "DriverManager.deregisterDriver")
        .doesNotContain("HashMap$Node", "customer-");
    assertThat(Answer.to("report", "--format", "json", dump).text())
        .contains("shared-wörker-☃")
        .doesNotContain("customer-");
    Answer.to("report", "--format", "collapsed", dump).refused("needs a recording");
    assertThat(PageText.unpacked(Answer.to("report", "--format", "html", dump).text()))
        .contains("CUT: driver")
        .doesNotContain("customer-");
  }

  @Test
  void thePackedJarOpensAGzippedDumpAndLeavesNothingBehind() throws IOException {
    Path folder = Built.newDirectory("dump");
    Path packed = folder.resolve("héap dump.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
      Files.copy(untraced(Jdk.current()), out);
    }
    Exit exit =
        Fork.on(Jdk.current())
            .untraced()
            .flags("-Xmx32m", "-Djava.io.tmpdir=" + folder)
            .jar(Built.AGENT_JAR, "report", "--fail-on", "LOADER_LEAK", packed.toString())
            .run();
    assertThat(exit.status()).as("%s", exit).isOne();
    assertThat(exit.out()).contains("Holds.CACHE");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  void aRecordingAloneListsEveryLoaderAndEndsWithTheCommandThatGetsTheHolder() {
    assertThat(Answer.to("report", "--all", traced(Jdk.current()).recording()).text())
        .contains(
            "closed loaders of forks/targets-",
            "the loaders: driver, hook, mbean, handler, provider, timer, pool, thread",
            "jcmd PID GC.heap_dump");
  }

  @Test
  void whyTakesALoaderByItsNameOrByWhatItLoadedButNoDump() {
    Exit run = traced(Jdk.current());
    assertThat(Answer.to("why", "weak-map", run.recording()).text())
        .contains(
            "Loader weak-map", "by targets.leaks.Holds.load:", "alive at the end", "LOADER_LEAK");
    String application = "forks/" + Built.TARGETS.getFileName();
    assertThat(Answer.to("why", "--all", application, run.recording()).text())
        .contains("Loader driver, of " + application, "Loader clean, of", "; collected at");
    Answer.to("why", "Plugin", dump(run)).refused("only report reads");
  }

  @Test
  void anUnnamedParentGoesByWhatItLoaded() {
    assertThat(Answer.to("why", "child", Answer.recordingOf(Nameless.class)).text())
        .containsPattern("Its parents: URLClassLoader#\\d+ \\(forks/targets-");
  }

  @Test
  void aTerminalShowsProgress() {
    assertThat(Answer.onATerminalTo("report", untraced(Jdk.current())).err())
        .contains("reading the heap dump: 50%");
  }

  @Test
  void aDumpThatIsCutShortOrForeignGetsOneLine() throws IOException {
    byte[] whole = Files.readAllBytes(untraced(Jdk.current()));
    int endRecord = 9;
    for (int length : new int[] {20, 31, whole.length / 2, whole.length - endRecord}) {
      Answer.to("report", file(Arrays.copyOf(whole, length))).refused("cut short");
    }
    byte[] android = whole.clone();
    android["JAVA PROFILE 1.0.".length()] = '3';
    Answer.to("report", file(android)).refused("Android");
    android["JAVA PROFILE 1.0.".length()] = '9';
    Exit packed = Fork.reportTool("report", file(android).toString());
    assertThat(packed.err()).hasLineCount(1).contains("not HotSpot's");
  }

  @Test
  void aDamagedDumpIsReadOrRefusedInOneLine() throws IOException {
    byte[] whole = Files.readAllBytes(untraced(Jdk.current()));
    Random random = new Random(15);
    for (int round = 0; round < 10; round++) {
      byte[] damaged = whole.clone();
      random
          .ints(1 << round, 31, whole.length)
          .forEach(at -> damaged[at] = (byte) random.nextInt());
      Path file = file(damaged);
      Answer answer = Answer.to("report", file);
      if (answer.status() != 0) {
        answer.refused("heap");
      }
      Files.delete(file);
    }
  }

  @Test
  void refusesADumpOfAnotherJvmThanTheRecordings() {
    Path other = Answer.recordingOf(Hello.class);
    Answer.to("report", other, untraced(Jdk.current())).refused("another JVM");
    Answer.to("report", other, dump(traced(Jdk.current()))).refused("another JVM");
  }

  private static Path file(byte[] content) throws IOException {
    return Files.write(Built.newDirectory("dump").resolve("heap.hprof"), content);
  }

  private static Exit traced(Jdk jdk) {
    return Fork.on(jdk).target(Holds.class).runOnce().succeeded();
  }

  private static Path untraced(Jdk jdk) {
    return dump(Fork.on(jdk).untraced().target(Holds.class).runOnce().succeeded());
  }

  private static Path dump(Exit run) {
    return run.directory().resolve("heap.hprof");
  }

  private static List<JsonObject> leaks(Path... inputs) {
    Object[] words = Arrays.copyOf(new Object[] {"report", "--format", "json"}, 3 + inputs.length);
    System.arraycopy(inputs, 0, words, 3, inputs.length);
    return objects(Answer.to(words).json(), "findings").stream()
        .filter(finding -> finding.get("kind").getAsString().equals("LOADER_LEAK"))
        .toList();
  }

  /** Asserts that exactly one finding has the loader. */
  private static JsonObject of(List<JsonObject> leaks, String loader) {
    List<JsonObject> found =
        leaks.stream()
            .filter(f -> f.get("loaders").toString().contains('"' + loader + '"'))
            .toList();
    assertThat(found).as("findings on %s among %s", loader, leaks).hasSize(1);
    return found.get(0);
  }

  private static List<JsonObject> holders(JsonObject finding) {
    return objects(finding.getAsJsonObject("evidence"), "holders");
  }

  private static List<JsonObject> objects(JsonObject parent, String name) {
    return parent.getAsJsonArray(name).asList().stream().map(JsonElement::getAsJsonObject).toList();
  }
}
