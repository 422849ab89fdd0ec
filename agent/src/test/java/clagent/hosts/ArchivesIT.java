package clagent.hosts;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import clagent.testing.CommentedTargets;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import targets.hosts.Triggers;

/** Classes that come out of an archive, made in the ways that the manual gives. */
class ArchivesIT extends CommentedTargets {
  /** Any agent adds this module, and JDK 25 wants an archive that was made with the same ones. */
  private static final String MODULE = "--add-modules=java.instrument";

  private Path jar;

  @BeforeEach
  void makeJar() throws IOException {
    jar = Jars.of(Map.of("Main-Class", Triggers.class.getName()), Triggers.class);
  }

  @OnEachJdk
  void tracesWithAStaticArchive(Jdk jdk) throws IOException {
    fork(jdk, "-XX:DumpLoadedClassList=list").untraced().run().succeeded();
    fork(
            jdk,
            MODULE,
            "-Xshare:dump",
            "-XX:SharedClassListFile=list",
            "-XX:SharedArchiveFile=app.jsa")
        .untraced()
        .run()
        .succeeded();

    checkWith(fork(jdk, MODULE, "-XX:SharedArchiveFile=app.jsa", "-Xshare:on"));
  }

  @OnEachJdk
  void tracesWithADynamicArchive(Jdk jdk) throws IOException {
    assumeTrue(jdk.feature() < 25, "with any agent, JDK 25 logs a mismatch with its base archive");
    fork(jdk, "-XX:ArchiveClassesAtExit=app.jsa").untraced().run().succeeded();

    checkWith(fork(jdk, "-XX:SharedArchiveFile=app.jsa", "-Xshare:on"));
  }

  @OnEachJdk
  void tracesTheClassesThatAnAotCacheLoadedBeforeTheAgent(Jdk jdk) throws IOException {
    assumeTrue(jdk.feature() >= 25, "AOT caches");
    fork(jdk, MODULE, "-XX:AOTCacheOutput=app.aot").untraced().run().succeeded();

    checkWith(fork(jdk, MODULE, "-XX:AOTCache=app.aot", "-XX:AOTMode=on"));
  }

  private Fork fork(Jdk jdk, String... flags) {
    return Fork.on(jdk).in(jar.getParent()).stockVerification().flags(flags).jar(jar);
  }

  private void checkWith(Fork fork) throws IOException {
    Trace trace = fork.runAsUntraced().succeeded().trace();

    check(trace, Triggers.class);
    trace.definitions(Triggers.class.getName() + "$Element").single().has("source", jar);
  }
}
