package clagent.analysis.finding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Archive;
import clagent.testing.Built;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import targets.services.Channel;
import targets.services.Resolver;
import targets.services.ServiceHost;
import targets.services.dns.Defaults;
import targets.services.dns.DnsResolver;
import targets.services.unix.UnixResolver;

class ServiceConflictsIT {
  private static final String SERVICE = Resolver.class.getName();
  private static final String DNS = DnsResolver.class.getName();
  private static final String UNIX = UnixResolver.class.getName();
  private static final Path FOLDER = Built.newDirectory("services");
  private static final List<String> LOADERS = new ArrayList<>();

  @BeforeAll
  static void writeJars() throws IOException {
    String api = write("api", with(new Archive(), Resolver.class, Channel.class));
    String unix = write("unix", listing(UNIX + " # a comment\r\n", UnixResolver.class));
    String dns = write("dns", listing(DNS, DnsResolver.class));
    byte[] older =
        new String(bytes(DnsResolver.class), ISO_8859_1)
            .replace("scheme", "schema")
            .getBytes(ISO_8859_1);
    loader("lost", "dns", api, write("all", both(UNIX)));
    loader("stale", "dns", api, unix, write("stale", listing("gone.Resolver")));
    loader(
        "first",
        "any",
        api,
        write("dns-old", listing(DNS).file(file(DnsResolver.class), older)),
        unix);

    loader("several", "any", api, dns, unix);
    loader("merged", "dns", api, write("merged", both(UNIX + "\n" + DNS)));
    loader("elsewhere", "dns", api, write("part", both(UNIX)), write("rest", listing(DNS)));
    loader("used", "dns", api, write("used", with(both(UNIX), Defaults.class)));
    loader(
        "library", "dns", api, write("library", both(UNIX).manifest("Automatic-Module-Name: a")));
    loader(
        "artifact",
        "dns",
        api,
        write("artifact", both(UNIX).file("META-INF/maven/g/a/pom.properties", new byte[0])));
  }

  private static Fork fork(Jdk jdk) {
    return Fork.on(jdk).target(ServiceHost.class, LOADERS.toArray(String[]::new));
  }

  private static Found found(Jdk jdk) throws Exception {
    return Found.in(fork(jdk), FindingKind.SERVICE_CONFLICT);
  }

  @OnEachJdk
  void namesTheProviderThatAFatJarHoldsAndDoesNotList(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("NOT_MERGED");

    assertThat(finding.severity()).isEqualTo(Severity.WARNING);
    assertThat(finding.summary()).containsSubsequence("all.jar", DNS, SERVICE);
    assertThat(finding.details().toString()).containsSubsequence("Channel.open:", UNIX);
    assertThat(finding.edges())
        .extracting(Finding.Arrow::label)
        .containsExactly("not listed", "found");
    assertThat(fork(jdk).runOnce().trace().total("UNLISTED_PROVIDERS")).isEqualTo(1);
  }

  @OnEachJdk
  void namesTheJarWhoseServicesFileEndedTheSearch(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("gone.Resolver");

    assertThat(finding.severity()).isEqualTo(Severity.ERROR);
    assertThat(finding.summary())
        .containsSubsequence(SERVICE, "stale.jar", "gone.Resolver not found");
    assertThat(finding.details()).contains("listed: " + UNIX + " in unix.jar (found)");
  }

  @OnEachJdk
  void namesTheProviderThatWonByItsPlaceAndThenFailed(Jdk jdk) throws Exception {
    Finding finding = found(jdk).mentioning("FIRST_WON");

    assertThat(finding.severity()).isEqualTo(Severity.ERROR);
    assertThat(finding.summary())
        .containsSubsequence(DNS, "dns-old.jar", UNIX, "unix.jar", "AbstractMethodError");
  }

  @OnEachJdk
  void severalProvidersAndImplementationsThatWereNeverMeantToBeListedAreNoFinding(Jdk jdk)
      throws Exception {
    assertThat(found(jdk).all())
        .flatMap(Finding::loaders)
        .containsExactlyInAnyOrder("lost", "stale", "first");
  }

  private static void loader(String... words) {
    LOADERS.add(String.join(",", words));
  }

  private static String write(String name, Archive jar) throws IOException {
    return jar.write(FOLDER.resolve(name + ".jar"));
  }

  private static Archive both(String lines) throws IOException {
    return listing(lines, DnsResolver.class, UnixResolver.class);
  }

  private static Archive listing(String lines, Class<?>... classes) throws IOException {
    return with(
        new Archive().file("META-INF/services/" + SERVICE, lines.getBytes(ISO_8859_1)), classes);
  }

  private static Archive with(Archive jar, Class<?>... classes) throws IOException {
    for (Class<?> type : classes) {
      jar.file(file(type), bytes(type));
    }
    return jar;
  }

  private static byte[] bytes(Class<?> type) throws IOException {
    return Files.readAllBytes(Built.TARGETS.resolve(file(type)));
  }

  private static String file(Class<?> type) {
    return type.getName().replace('.', '/') + ".class";
  }
}
