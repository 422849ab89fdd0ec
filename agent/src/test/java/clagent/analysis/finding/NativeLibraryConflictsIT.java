package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;

class NativeLibraryConflictsIT {
  @OnEachJdk
  void namesTheLibraryItsOwnerAndWhoAsked(Jdk jdk) throws Exception {
    assertThat(found(jdk).mentioning("engine").summary())
        .contains("app.Uses$Native.run:", "in loader billing", "belongs to loader orders (live)");
  }

  @OnEachJdk
  void eachLoaderMayHaveACopyOfItsOwn(Jdk jdk) throws Exception {
    assertThat(found(jdk).all()).hasSize(1);
  }

  private static Found found(Jdk jdk) throws Exception {
    return Deployment.found(jdk, FindingKind.NATIVE_LIBRARY_CONFLICT);
  }
}
