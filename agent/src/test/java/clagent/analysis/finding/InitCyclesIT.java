package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.util.List;
import targets.findings.Cycles;

class InitCyclesIT {
  private static final String PREFIX = Cycles.class.getName() + "$";

  @OnEachJdk
  void givesTheChainAndOnlyTheFieldsThatHadNoValueYet(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("$Currency");
    assertThat(finding.severity()).isEqualTo(Severity.WARNING);
    assertThat(finding.classes())
        .containsExactly(PREFIX + "Currency", PREFIX + "Wallet", PREFIX + "Price");
    assertThat(finding.evidence()).containsEntry("fields", List.of("EURO", "CENTS"));
  }

  @OnEachJdk
  void seesAFieldThatIsReadThroughAGetterOrByTheSuperclass(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("$Registry").evidence())
        .containsEntry("fields", List.of("ALL"));
    assertThat(found(jdk).mentioning("$Derived").evidence())
        .containsEntry("fields", List.of("NAME"));
  }

  @OnEachJdk
  void explainsAnInitializerThatFailedOnTheNull(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("$Broken").evidence())
        .containsEntry("fields", List.of("NAME"));
  }

  @OnEachJdk
  void groupsTheSupertypesThatInitializeTheirSubtypesPublicOnesFirst(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("$Circle");
    assertThat(finding.severity()).isEqualTo(Severity.INFO);
    assertThat(finding.classes())
        .containsExactly(
            PREFIX + "Shape", PREFIX + "Circle", PREFIX + "Codec", PREFIX + "PlainCodec");
  }

  @OnEachJdk
  void aCycleThatReadsOnlyAssignedOrLazyFieldsIsANote(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("$Polite").severity()).isEqualTo(Severity.INFO);
  }

  @OnEachJdk
  void nestingEnumBodiesPrivateSubclassesAndPlainInterfacesAreNoCycles(Jdk jdk) throws Exception {
    assertThat(found(jdk).json()).doesNotContain("$Outer", "$Mood", "$Sealed", "$Simple");
  }

  @OnEachJdk
  void addedInitializersChangeNothing(Jdk jdk) throws Exception {
    Fork all = Fork.on(jdk).options("inits=all").target(Cycles.class);
    assertThat(Found.in(all, FindingKind.INIT_CYCLE).all())
        .extracting(Finding::summary)
        .isEqualTo(found(jdk).all().stream().map(Finding::summary).toList());
  }

  private static Found found(Jdk jdk) throws Exception {
    return Found.in(jdk, Cycles.class, FindingKind.INIT_CYCLE);
  }
}
