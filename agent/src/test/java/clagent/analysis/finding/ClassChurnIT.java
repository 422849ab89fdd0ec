package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import org.junit.jupiter.api.Test;
import targets.findings.Generators;
import targets.findings.MixedLoaders;

class ClassChurnIT {
  @OnEachJdk
  void groupsGeneratedClassesByCallSite(Jdk jdk) throws Exception {
    Finding finding =
        Found.in(jdk, Generators.class, FindingKind.CLASS_CHURN).mentioning("newProxy");
    assertThat(finding.evidence()).containsEntry("count", 1000).containsEntry("unloaded", 0L);
    assertThat(finding.classes()).containsExactly(Generators.class.getName() + "$Stub*");
    assertThat(finding.loaders()).containsExactly("proxies");
  }

  @OnEachJdk
  void oneClassInEverNewLoadersIsChurnToo(Jdk jdk) throws Exception {
    Finding finding =
        Found.in(jdk, Generators.class, FindingKind.CLASS_CHURN).mentioning("runScript");
    assertThat(finding.evidence()).containsEntry("count", 250).containsEntry("loaderCount", 250);
  }

  @Test
  void eachKindOfLoaderIsCountedByItself() throws Exception {
    Finding finding =
        Found.in(Jdk.current(), MixedLoaders.class, FindingKind.CLASS_CHURN).mentioning("Proxy");
    assertThat(finding.details().get(0)).contains("in 250 loaders such as script, loader app");
  }

  @OnEachJdk
  void aFewProxiesOrManyOrdinaryClassesAreNoChurn(Jdk jdk) throws Exception {
    assertThat(Found.in(jdk, Generators.class, FindingKind.CLASS_CHURN).all()).hasSize(2);
  }
}
