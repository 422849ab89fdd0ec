package clagent.live;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Jdk;
import java.io.File;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.utility.MountableFile;
import targets.live.Contained;

/** The container has its own files, pids and user, and no copy of the agent. */
@Tag("real")
class ContainerIT {
  private static final String IMAGE =
      System.getenv().getOrDefault("JAVA_IMAGE", "eclipse-temurin:17-jre");

  @Test
  void fromTheHostAJvmInAContainerIsExaminedAndThenTraced() {
    String mark = UUID.randomUUID().toString();
    try (GenericContainer<?> container = new GenericContainer<>(IMAGE)) {
      container
          .withCopyFileToContainer(MountableFile.forHostPath(Built.TARGETS, 0755), "/app")
          .withCreateContainerCmdModifier(create -> create.withUser("4242"))
          .withCommand("java", "-cp", "/app", Contained.class.getName(), mark)
          .waitingFor(Wait.forLogMessage("hung\\n", 1))
          .start();
      long pid = pidOf(mark);
      Tool tool = new Tool(Jdk.current());

      tool.report(pid).only("INIT_STALL", "stuck");
      tool.run("report", "--heap", pid).succeeded();
      assertThat(tool.run("attach", pid, "file=/tmp/app.jfr").succeeded().out())
          .contains("is recording to /tmp/app.jfr");
      assertThat(tool.run("why", "Contained", pid).succeeded().out()).contains("/app");
      File tmp = new File("/proc/" + pid + "/root/tmp");
      assertThat(tmp.list()).contains("app.jfr");
      assertThat(tmp.listFiles((folder, name) -> name.startsWith("cl-agent-")))
          .singleElement()
          .satisfies(left -> assertThat(left.list()).containsExactly("cl-agent.jar"));
    }
  }

  /** The engine may itself have pids of its own, so its word for it will not do. */
  private static long pidOf(String mark) {
    return ProcessHandle.allProcesses()
        .filter(one -> List.of(one.info().arguments().orElse(new String[0])).contains(mark))
        .findFirst()
        .orElseThrow()
        .pid();
  }
}
