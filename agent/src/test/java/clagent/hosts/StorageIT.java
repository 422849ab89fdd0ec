package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import clagent.testing.Built;
import clagent.testing.CommentedTargets;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import targets.findings.ManyClasses;
import targets.hosts.DiskFiller;
import targets.hosts.NoDescriptors;
import targets.hosts.Plugin;
import targets.hosts.Spawner;
import targets.hosts.Triggers;
import targets.hosts.Waiting;

/** The disk is unwritable, full or shared, or the JVM dies before it can write. */
@EnabledOnOs(OS.LINUX)
class StorageIT extends CommentedTargets {
  private static final String MADE = Triggers.class.getName() + "$Made";

  @OnEachJdk
  void anUnwritableDestinationGivesWayToTheTemporaryDirectory(Jdk jdk) throws IOException {
    Path file = Files.createFile(Built.newDirectory("blocked").resolve("file"));

    checkGivesWay(Fork.on(jdk), file.resolve("trace.jfr"), "not a directory");
  }

  @OnEachJdk
  void aDestinationThatStaysFullGivesWayAtExit(Jdk jdk) throws Exception {
    Path disk = Built.newDirectory("disk");
    Fork fork =
        Fork.on(withDisk(jdk, disk, "16k"))
            .options("quiet,file=" + disk.resolve("trace.jfr"))
            .flags("-Djava.io.tmpdir=" + Built.newDirectory("temporary"));
    Exit exit = fork.target(Triggers.class).runAsUntraced().succeeded();
    assertThat(exit.agentLines()).hasSize(2).first().asString().contains("No space left");
    check(Trace.read(lastPathIn(exit.agentLines().get(1))), Triggers.class);
  }

  @OnEachJdk
  void aFullTemporaryDirectoryDoesNotMatter(Jdk jdk) throws Exception {
    Path disk = Built.newDirectory("disk");
    check(Fork.on(withDisk(jdk, disk, "4k")).flags("-Djava.io.tmpdir=" + disk), Triggers.class);
  }

  @OnEachJdk
  void writingResumesOnceAFullDiskHasRoomAgain(Jdk jdk) throws Exception {
    Path disk = Built.newDirectory("disk");
    Fork fork =
        Fork.on(withDisk(jdk, disk, "4m")).options("quiet,file=" + disk.resolve("trace.jfr"));
    try (Running running = fork.target(DiskFiller.class, disk.toString()).start()) {
      running.awaitLine("No space left");
      running.send("free");
      running.awaitLine("copied");
      Trace trace = Trace.read(running.directory().resolve("copy.jfr"));
      assertThat(trace.loads(DiskFiller.WHILE_FULL + 0)).hasSize(1);
      assertThat(trace.total("DROPPED_EVENTS")).isZero();
      assertThat(running.awaitExit().succeeded().agentLines()).hasSize(1);
    }
  }

  @OnEachJdk
  void aLimitOnFileSizeCostsOnlyTheRestOfTheRecording(Jdk jdk) throws Exception {
    Exit exit =
        Fork.on(launchedBy(jdk, "ulimit -f 200; exec"))
            .options("quiet,file=trace.jfr")
            .flags("-XX:-UsePerfData", "-Djava.io.tmpdir=.")
            .target(ManyClasses.class)
            .run()
            .succeeded();
    assertThat(exit.agentLines()).filteredOn(line -> line.contains("File too large")).hasSize(1);
    Trace.read(exit.directory().resolve("trace.jfr")).events("Jvm").single();
  }

  @OnEachJdk
  void aShortageOfDescriptorsLeavesNoMark(Jdk jdk) throws Exception {
    Exit exit =
        Fork.on(launchedBy(jdk, "ulimit -n 200; exec"))
            .options("stall=500ms")
            .target(NoDescriptors.class)
            .runAsUntraced()
            .succeeded();
    assertThat(exit.trace().loads(NoDescriptors.MISSING + 0)).hasSize(1);
    assertThat(exit.trace().total("AGENT_ERRORS")).isZero();
  }

  @OnEachJdk
  void aWorkingDirectoryThatTheLocaleCannotSpellStillGetsTheFile(Jdk jdk) throws Exception {
    String enter = "d=$(printf 'd\\303\\251'); mkdir $d; ln -s $d link; cd $d; LC_ALL=C exec";
    Fork fork = Fork.on(launchedBy(jdk, enter)).options("file=trace.jfr");
    Exit exit = fork.target(Triggers.class).run().succeeded();

    check(Trace.read(exit.directory().resolve("link/trace.jfr")), Triggers.class);
  }

  @Test
  void aFileThatIsDeletedOrEmptiedComesBack() throws IOException {
    try (Running running = Fork.on(Jdk.current()).target(Waiting.class).start()) {
      running.awaitTrace(trace -> !trace.inits(MADE).list().isEmpty());
      Files.delete(running.recording());
      running.awaitTrace(trace -> !trace.inits(MADE).list().isEmpty());
      Files.write(running.recording(), new byte[0]);
      Trace begunAgain =
          running.awaitTrace(
              trace ->
                  trace.total("DEFINITIONS") > 0
                      && !trace.events("ClassState").where("className", MADE).list().isEmpty());
      assertThat(begunAgain.inits(MADE)).isEmpty();
      assertThat(running.kill().agentLines())
          .filteredOn(line -> line.contains("was deleted"))
          .hasSize(1);
    }
  }

  @Test
  void aFileThatAnUnseenJvmTakesOverGoesOnBesideIt() throws IOException {
    try (Running running = Fork.on(Jdk.current()).target(Waiting.class).start()) {
      running.awaitTrace(trace -> !trace.inits(MADE).list().isEmpty());
      Path theirs = Files.writeString(running.directory().resolve("theirs"), "another's");
      Files.move(theirs, running.recording(), StandardCopyOption.ATOMIC_MOVE);
      Path moved = lastPathIn(running.awaitLine("was replaced"));
      running.kill();
      Trace.read(moved).inits(MADE).single();
      assertThat(running.recording()).hasContent("another's");
    }
  }

  @OnEachJdk
  void aChildJvmWithTheSameFileWritesItsOwn(Jdk jdk) throws IOException {
    String agent = "-javaagent:" + Built.AGENT_JAR + "=file=trace.jfr,quiet";
    Exit exit = Fork.on(jdk).untraced().env("JAVA_TOOL_OPTIONS", agent).target(Spawner.class).run();

    assertThat(exit.succeeded().agentLines()).singleElement().asString().contains("another JVM");
    Trace.read(exit.directory().resolve("trace.jfr")).inits(Plugin.State.class.getName()).single();
    check(Trace.read(lastPathIn(exit.agentLines().get(0))), Triggers.class);
  }

  @OnEachJdk
  void theFileIsWholeAfterAKill(Jdk jdk) {
    checkRecovery(jdk, Running::kill);
  }

  @OnEachJdk
  void theFileIsWholeAfterAHalt(Jdk jdk) {
    checkRecovery(
        jdk,
        running -> {
          running.send("halt");
          return running.awaitExit();
        });
  }

  private static void checkRecovery(Jdk jdk, Function<Running, Exit> death) {
    Fork fork = Fork.on(jdk).flags("-Djava.io.tmpdir=" + Built.newDirectory("temporary"));
    try (Running running = fork.target(Waiting.class).start()) {
      String file = lastPathIn(running.awaitLine("is recording to")).toString();
      running.awaitLine("waiting");
      running.await(
          "a flush",
          () ->
              Optional.of(Fork.reportTool("why", MADE, file))
                  .filter(why -> why.out().contains("NEW")));

      assertThat(death.apply(running).status()).isNotZero();
      assertThat(Fork.reportTool("why", MADE, file).succeeded().out()).contains("NEW");
      Trace.read(Path.of(file)).inits(MADE).single();
    }
  }

  private static void checkGivesWay(Fork fork, Path file, String reason) throws IOException {
    fork.options("quiet,file=" + file).flags("-Djava.io.tmpdir=" + Built.newDirectory("temporary"));
    Exit exit = fork.target(Triggers.class).runAsUntraced().succeeded();

    assertThat(exit.agentLines())
        .singleElement()
        .asString()
        .contains("cannot write " + file)
        .containsIgnoringCase(reason);
    check(Trace.read(lastPathIn(exit.agentLines().get(0))), Triggers.class);
  }

  private static Path lastPathIn(String line) {
    return Path.of(line.replaceFirst(".* (/[^)]*)\\)?$", "$1"));
  }

  /** The JDK, launched in a mount namespace of its own in which this folder is a small disk. */
  private static Jdk withDisk(Jdk jdk, Path folder, String size) throws Exception {
    assumeTrue(
        new ProcessBuilder("sh", "-c", "unshare -Urm true").start().waitFor() == 0,
        "needs user namespaces");
    return launchedBy(
        jdk,
        "exec unshare -Urm sh -c 'mount -t tmpfs -o size=%s disk \"%s\" && exec \"$@\"' -"
            .formatted(size, folder));
  }

  /** The JDK, with these words of a shell before its launcher. */
  private static Jdk launchedBy(Jdk jdk, String words) throws IOException {
    Path home = Built.newDirectory("confined");
    Path java = Files.createDirectory(home.resolve("bin")).resolve("java");
    Files.writeString(java, "#!/bin/sh\n" + words + " '" + jdk.tool("java") + "' \"$@\"\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
    return new Jdk(home, jdk.feature());
  }
}
