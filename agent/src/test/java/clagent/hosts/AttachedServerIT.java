package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import targets.live.Served;
import targets.live.Undeployed;

class AttachedServerIT {
  @OnEachJdk
  void aTomcatUnderRequestsAnswersAsBeforeAndIsFoundHealthy(Jdk jdk) throws Exception {
    String classPath = Jars.classPath("tomcat-embed-core", "tomcat-annotations-api");
    Fork withNoFlags = Fork.on(jdk).untraced().stockVerification();
    try (Running server = withNoFlags.program("-cp", classPath, Served.class.getName()).start()) {
      server.awaitLine("serving");
      String pid = Long.toString(server.pid());
      Fork.reportTool("report", "--fail-on", "INFO", pid).succeeded();
      Fork.reportTool("attach", pid).succeeded();
      Fork.reportTool("report", "--fail-on", "WARNING", pid).succeeded();
      server.send("");
      Exit exit = server.awaitExit().succeeded();

      assertThat(exit.out()).contains("answers [hello you]");
      assertThat(
              exit.trace()
                  .definitions("org.apache.catalina.startup.Tomcat")
                  .single()
                  .text("source"))
          .contains("tomcat-embed-core");
      assertThat(exit.trace().events("ClassLoad").list()).isNotEmpty();
      assertThat(exit.trace().total("AGENT_ERRORS")).isZero();
    }
  }

  @OnEachJdk
  void aStoppedApplicationIsAskedForNoClassAndWhatCannotLinkHasNotFailed(Jdk jdk) throws Exception {
    String classPath = Jars.classPath("tomcat-embed-core", "tomcat-annotations-api");
    Fork fork = Fork.on(jdk).untraced().program("-cp", classPath, Undeployed.class.getName());
    try (Running server = fork.start()) {
      server.awaitLine("undeployed");
      Fork.reportTool("attach", Long.toString(server.pid())).succeeded();
      server.send("");
      Exit exit = server.awaitExit().succeeded();

      assertThat(exit.err()).doesNotContain("Illegal access");
      String unlinked = Undeployed.class.getName() + "$Unlinked";
      assertThat(exit.trace().definitions(unlinked).list()).hasSize(2);
      assertThat(exit.trace().events("ClassState").list())
          .isNotEmpty()
          .noneMatch(
              event ->
                  event.text("className").equals(unlinked) && event.text("state").equals("FAILED"));
    }
  }
}
