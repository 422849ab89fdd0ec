package clagent.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
  @ParameterizedTest
  @CsvSource({
    "a.B$$Lambda$14/0x0000000800c01000, a.B$$Lambda/0x00007f3a5c0412d8",
    "jdk.proxy2.$Proxy12, jdk.proxy3.$Proxy107",
    "a.B$$EnhancerBySpringCGLIB$$1f2e3d4c, a.B$$EnhancerBySpringCGLIB$$abcdef12",
    "a.B$HibernateProxy$Xk3PqzAb, a.B$HibernateProxy$mN0aaQRs",
    "a.B__Accessor_x7k2pq, a.B__Accessor_9zzab1",
    "Script_0b9f2c1e_7a44_4d0e_9c3b_5e1f2a3b4c5d, Script_ffe12c1e_1a44_4d0e_8c3b_aa1f2a3b4c5d",
    "user$eval12$fn__13, user$eval140$fn__141"
  })
  void generatedNamesOfTwoRunsHaveOneStem(String one, String other) {
    assertThat(Names.stem(one)).isEqualTo(Names.stem(other));
  }

  @ParameterizedTest
  @CsvSource({"a.B$$Lambda$1/0x01, a.C$$Lambda$1/0x01", "a.B$Facade, a.B$Decade"})
  void differentClassesKeepDifferentStems(String one, String other) {
    assertThat(Names.stem(one)).isNotEqualTo(Names.stem(other));
  }

  @ParameterizedTest
  @CsvSource({
    "/srv/app.jar!/BOOT-INF/lib/h2.jar, h2.jar",
    "/srv/app.jar!/BOOT-INF/classes/, app.jar!/BOOT-INF/classes/",
    "/srv/classes/, /srv/classes/"
  })
  void aSourceIsShortenedToItsJar(String source, String shortened) {
    assertThat(Names.shortSource(source)).isEqualTo(shortened);
  }
}
