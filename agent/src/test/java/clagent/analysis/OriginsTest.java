package clagent.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginsTest {
  @ParameterizedTest
  @CsvSource({
    "/opt/tomcat/webapps/shop/WEB-INF/classes/, webapps/shop",
    "C:\\tomcat\\webapps\\shop\\WEB-INF\\lib\\a.jar, webapps/shop",
    "file:/opt/tomcat/webapps/shop.war*/WEB-INF/lib/a.jar, webapps/shop.war",
    "/tmp/jetty-0_0_0_0-8080-shop_war-_shop-any-4711/webapp/WEB-INF/classes/, shop.war",
    "/srv/plugins/plugin.jar, plugin.jar",
    "file:/srv/app.jar!/BOOT-INF/lib/lib.jar!/, lib.jar",
    "/srv/shop/classes/, shop/classes"
  })
  void namesALoaderAsItsDeployerWould(String source, String origin) {
    assertThat(Origins.of(List.of(source))).isEqualTo(origin);
  }

  @Test
  void aWebApplicationGoesBeforeAJarAndNoSourceGivesNoName() {
    assertThat(Origins.of(List.of("/lib/a.jar", "/webapps/shop/WEB-INF/classes")))
        .isEqualTo("webapps/shop");
    assertThat(Origins.of(List.of())).isNull();
  }

  @Test
  void aUrlsEscapesAreUndoneOnlyWhereTheyAreWellFormed() {
    assertThat(Origins.ofUrlPath("/my%20apps/c++/caf%C3%A9.jar"))
        .isEqualTo("/my apps/c++/café.jar");
    assertThat(Origins.ofUrlPath("/100%/a.jar")).isEqualTo("/100%/a.jar");
  }
}
