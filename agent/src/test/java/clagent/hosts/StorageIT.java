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
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import targets.hosts.DiskFiller;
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
  void aFullDestinationGivesWayToTheTemporaryDirectory(Jdk jdk) throws Exception {
    Path disk = Built.newDirectory("disk");

    checkGivesWay(Fork.on(withDisk(jdk, disk, "16k")), disk.resolve("trace.jfr"), "No space left");
  }

  @OnEachJdk
  void withNoRoomForJfrThereIsNoRecording(Jdk jdk) throws Exception {
    Path disk = Built.newDirectory("disk");
    for (String flag : List.of("-Djava.io.tmpdir=", "-XX:FlightRecorderOptions:repository=")) {
      Fork fork = Fork.on(withDisk(jdk, disk, "16k")).options("quiet").flags(flag + disk);
      Exit exit = fork.target(Triggers.class).run().succeeded();

      assertThat(exit.agentLines())
          .singleElement()
          .asString()
          .contains("no recording", disk + ", which is full");
    }
  }

  @OnEachJdk
  void aFullTemporaryDirectoryDoesNotMatterWhereJfrWorksElsewhere(Jdk jdk) throws Exception {
    Path disk = Built.newDirectory("disk");
    Fork fork = Fork.on(withDisk(jdk, disk, "16k")).flags("-Djava.io.tmpdir=" + disk);

    check(
        fork.flags("-XX:FlightRecorderOptions:repository=new/chunks,stackdepth=96"),
        Triggers.class);
  }

  @OnEachJdk
  void theRecordingEndsBeforeTheDiskUnderJfrFills(Jdk jdk) throws Exception {
    Path disk = Built.newDirectory("disk");
    Fork fork =
        Fork.on(withDisk(jdk, disk, "64m")).options("quiet").flags("-Djava.io.tmpdir=" + disk);
    try (Running running = fork.target(DiskFiller.class, disk.toString(), "8000000").start()) {
      running.awaitLine("the disk is nearly full");
      running.send("end");
      Exit exit = running.awaitExit().succeeded();

      assertThat(exit.agentLines()).hasSize(1);
      exit.trace().definitions(DiskFiller.class.getName()).single();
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
  void whatWasFlushedIsRecoveredAfterAKill(Jdk jdk) {
    checkRecovery(jdk, Running::kill);
  }

  @OnEachJdk
  void whatWasFlushedIsRecoveredAfterAHalt(Jdk jdk) {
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
      String chunks = lastPathIn(running.awaitLine("is recording to")).toString();
      running.awaitLine("waiting");
      running.await(
          "a flush",
          () ->
              Optional.of(Fork.reportTool("why", MADE, chunks))
                  .filter(why -> why.out().contains("NEW")));

      assertThat(death.apply(running).status()).isNotZero();
      assertThat(Fork.reportTool("why", MADE, chunks).succeeded().out()).contains("NEW");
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
    Path home = Built.newDirectory("confined");
    Path java = Files.createDirectory(home.resolve("bin")).resolve("java");
    Files.writeString(
        java,
        """
        #!/bin/sh
        exec unshare -Urm sh -c 'mount -t tmpfs -o size=%s disk "%s" && exec "$@"' - "%s" "$@"
        """
            .formatted(size, folder, jdk.tool("java")));
    assertThat(java.toFile().setExecutable(true)).isTrue();
    return new Jdk(home, jdk.feature());
  }
}
