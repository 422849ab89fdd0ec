package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import targets.leaks.Plugin;
import targets.leaks.TomcatTenants;

class TomcatDumpIT {
  @Test
  void runningApplicationsAreNoCopiesOfEachOtherButLoadersWithinOneAre() throws IOException {
    Path application = Built.newDirectory("webapp");
    Path jar = Files.createDirectories(application.resolve("WEB-INF/lib")).resolve("shop.jar");
    Files.copy(Jars.of(Map.of(), Plugin.class), jar);
    Exit exit =
        Fork.on(Jdk.current())
            .untraced()
            .program(
                "-cp",
                Jars.classPath("tomcat-embed-core", "tomcat-annotations-api"),
                TomcatTenants.class.getName(),
                application.toString())
            .run()
            .succeeded();

    String dump = exit.directory().resolve("heap.hprof").toString();
    assertThat(Fork.reportTool("report", "--all", dump).succeeded().out())
        .containsOnlyOnce("LOADER_LEAK")
        .contains("3 like loaders")
        .containsPattern("the loaders: TomcatTenants\\$Page#\\d+\\s+\\(forks/");
  }
}
