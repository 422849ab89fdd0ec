package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;

class ClosedLoaderUsesIT {
  @OnEachJdk
  void saysWhoClosedTheLoaderAndWhoUsedIt(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("Farewell");
    assertThat(finding.summary()).startsWith("app.Uses$Late.run:");
    assertThat(finding.details().get(2))
        .contains("closed by targets.errors.Host.closedLoaders:", "on thread main");
  }

  @OnEachJdk
  void aClassThatItNeverHadIsNotLostToTheClose(Jdk jdk) throws Exception {
    assertThat(found(jdk).json()).contains("Farewell").doesNotContain("never.There");
  }

  @OnEachJdk
  void everyUserOfTheLoaderIsACulprit(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("Farewell").culprits().names())
        .contains("app.Uses$Late.run", "app.Uses$Tardy.run");
  }

  private static Found found(Jdk jdk) throws Exception {
    return Deployment.found(jdk, FindingKind.CLOSED_LOADER_USED);
  }
}
