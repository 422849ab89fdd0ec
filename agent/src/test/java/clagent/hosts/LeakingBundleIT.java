package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import targets.leaks.FelixLeak;
import targets.leaks.Plugin;

class LeakingBundleIT {
  @OnEachJdk
  void explainsTheOldVersionsOfAFelixBundleWithOrWithoutTheRecording(Jdk jdk) throws IOException {
    Path bundle =
        Jars.of(
            Map.of(
                "Bundle-ManifestVersion", "2",
                "Bundle-SymbolicName", "prices",
                "Import-Package", "javax.management"),
            Plugin.class);
    Exit exit =
        Fork.on(jdk)
            .program(
                "-cp",
                Jars.classPath("org.apache.felix.framework"),
                FelixLeak.class.getName(),
                bundle.toUri().toString())
            .run()
            .succeeded();

    String dump = exit.directory().resolve("heap.hprof").toString();
    for (Exit report :
        new Exit[] {
          Fork.reportTool("report", dump),
          Fork.reportTool("report", exit.recording().toString(), dump)
        }) {
      assertThat(report.succeeded().out().replaceAll("\\s+", " "))
          .containsOnlyOnce("LOADER_LEAK")
          .contains(
              "ERROR LOADER_LEAK: 3 closed loaders of Plugin.jar are held by a scheduled task on"
                  + " the thread \"price-refresh\"",
              "Timer.cancel");
    }
  }
}
