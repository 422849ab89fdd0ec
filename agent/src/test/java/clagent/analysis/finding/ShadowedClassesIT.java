package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Archive;
import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import clagent.testing.Trace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import targets.findings.Paths;

class ShadowedClassesIT {
  private final Path folder = Built.newDirectory("jars with spaces");
  private String first = "";
  private String second = "";
  private String unused = "";

  @BeforeEach
  void writeJars() throws IOException {
    first = release(1).write(folder.resolve("lib-1.jar"));
    second = release(2).write(folder.resolve("lib-2.jar"));
    unused = new Archive().with("q.Other", 1).write(folder.resolve("other.jar"));
  }

  @OnEachJdk
  void groupsTheLoadedClassesThatDifferByPairOfJarsThoughTheJarsAreDeleted(Jdk jdk)
      throws Exception {
    Exit exit = run(jdk, "delete", 1);
    Finding finding =
        Staged.found(exit.recording(), FindingKind.SHADOWED_CLASS).mentioning("lib-1.jar");
    assertThat(finding.summary())
        .isEqualTo("lib-1.jar hides different copies of 2 loaded classes in lib-2.jar");
    assertThat(finding.classes()).containsExactlyInAnyOrder("p.A", "p.B");
    assertThat(finding.threads()).containsExactly("main");
  }

  @OnEachJdk
  void readsJarsThatAreDeletedOnExit(Jdk jdk) {
    assertThat(run(jdk, "deleteOnExit", 1).trace().events("ShadowedClass").list()).hasSize(2);
  }

  @OnEachJdk
  void listsThePathOfALoaderThatWasCollectedAsItsDefinitionsSpellIt(Jdk jdk) {
    var trace = run(jdk, "collect", 1).trace();
    assertThat(trace.events("PathEntry").texts("source")).containsExactly(first, second, unused);
    trace.events("PathEntry").last().has("position", 2).has("classCount", 1).has("loader", "lib");
    trace.definitions("p.A").single().has("source", first);
    assertThat(trace.events("ShadowedClass").list()).hasSize(2);
  }

  @OnEachJdk
  void aJarThatIsAddedLaterIsComparedWithWhatWasLoadedBefore(Jdk jdk) {
    assertThat(run(jdk, "grow", 1).trace().events("ShadowedClass").list()).hasSize(2);
  }

  @OnEachJdk
  void aRecordingThatStartsLateIsToldToo(Jdk jdk) {
    Fork fork = Fork.on(jdk).options("file=none");
    try (Running running = fork.target(Paths.class, "wait", "1", "p.A", first, second).start()) {
      running.awaitLine("loaded");
      running.jcmd("JFR.start");
      running.jcmd("JFR.dump", "filename=late.jfr");
      Trace trace = Trace.read(running.directory().resolve("late.jfr"));
      trace.events("ShadowedClass").single().has("shadowedSource", second);
      assertThat(trace.events("PathEntry").texts("source")).containsExactly(first, second);
    }
  }

  @Test
  void aFloodOfLoadersOverOnePathIsSampled() {
    assertThat(run(Jdk.current(), "delete", 2_000).trace().events("PathEntry").list())
        .hasSizeBetween(3, 3 * 50);
  }

  @OnEachJdk
  void coversTheClassPathAndLeavesOutTheAgentsJar(Jdk jdk) throws IOException {
    String main = Paths.class.getName();
    String stale = new Archive().with(main, 1).write(folder.resolve("stale.jar"));
    String path = Built.TARGETS + File.pathSeparator + stale;
    var trace = Fork.on(jdk).program("-cp", path, main, "none", "0", "").run().succeeded().trace();
    trace.events("ShadowedClass").single().has("className", main).has("shadowedSource", stale);
    assertThat(trace.events("PathEntry").texts("source")).containsExactly(stale);
  }

  private static Archive release(int release) {
    return new Archive()
        .with("p.A", release)
        .with("p.B", release)
        .with("p.NeverLoaded", release)
        .with("p.Same", 0);
  }

  private Exit run(Jdk jdk, String how, int loaders) {
    return Fork.on(jdk)
        .target(Paths.class, how, "" + loaders, "p.A,p.B,p.Same", first, second, unused)
        .run()
        .succeeded();
  }
}
