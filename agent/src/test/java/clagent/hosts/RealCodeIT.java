package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import targets.hosts.Linker;

/** Code that no one here wrote. */
class RealCodeIT {
  /** With -Dlang3.tests=REGEX any others, though some of those depend on the clock or on luck. */
  private static final String LANG3_TESTS =
      System.getProperty(
          "lang3.tests",
          ".*lang3\\.((reflect|exception|mutable|tuple|math)\\.\\w+|Class\\w+|Serialization\\w+|Enum\\w+)Test");

  /** With -Dverify.jars=CLASSPATH any others; the jars nested in them are taken too. */
  private static final String JARS = System.getProperty("verify.jars", "");

  @OnEachJdk
  void theTestsOfCommonsLangGiveTheSameResults(Jdk jdk) throws Exception {
    Fork fork =
        Fork.on(jdk).options("inits=all").stockVerification().timeout(Duration.ofMinutes(10));
    for (String name : List.of("lang", "lang.reflect", "util", "time", "time.chrono")) {
      fork.flags("--add-opens=java.base/java." + name + "=ALL-UNNAMED");
    }
    fork.flags("-XX:TieredStopAtLevel=1")
        .program(
            "-cp",
            Jars.classPath(
                "junit-platform-console-standalone",
                "junit-pioneer",
                "easymock",
                "byte-buddy",
                "objenesis",
                "commons-text",
                "commons-lang3",
                "commons-lang3-tests"),
            "org.junit.platform.console.ConsoleLauncher",
            "execute",
            "--select-package=org.apache.commons.lang3",
            "--include-classname=" + LANG3_TESTS,
            "--include-engine=junit-jupiter",
            "--details=summary",
            "--reports-dir=.");
    Exit traced = fork.run();
    List<String> expected = results(fork.untraced().run());

    assertThat(expected).filteredOn(result -> result.endsWith("[]")).hasSizeGreaterThan(100);
    List<String> actual = results(traced);
    assertThat(actual).hasSameSizeAs(expected);
    for (int i = 0; i < actual.size(); i++) {
      assertThat(actual.get(i)).isEqualTo(expected.get(i));
    }
    assertThat(traced.agentLines())
        .last()
        .asString()
        .contains("wrote")
        .doesNotContain("agent fault");
  }

  @OnEachJdk
  void everyClassOfRealJarsVerifiesAfterWeaving(Jdk jdk) throws IOException {
    Fork fork =
        Fork.on(jdk).options("inits=all").stockVerification().timeout(Duration.ofMinutes(10));
    Exit exit = fork.target(Linker.class, jars()).runAsUntraced().succeeded();

    Trace trace = exit.trace();
    int verified = Integer.parseInt(exit.out().substring(exit.out().lastIndexOf(' ')).strip());
    assertThat(verified).isGreaterThan(1000);
    assertThat(
            trace
                .events("ClassDefine")
                .where("loader", "jars")
                .where("inScope", true)
                .list()
                .size())
        .isGreaterThan(verified * 9 / 10);
    assertThat(trace.total("UNTRACED_CLASSES")).isZero();
    assertThat(trace.total("AGENT_ERRORS")).isZero();
  }

  private static String[] jars() throws IOException {
    if (JARS.isEmpty()) {
      // commons-lang is of class-file version 47, with no stack map frames.
      return Stream.of(
              "commons-lang", "org.apache.felix.framework", "tomcat-embed-core", "byte-buddy")
          .map(name -> Jars.fetched(name).toString())
          .toArray(String[]::new);
    }
    List<String> jars = new ArrayList<>();
    Path unpacked = Built.newDirectory("nested");
    for (String jar : JARS.split(File.pathSeparator, -1)) {
      jars.add(jar);
      try (ZipFile zip = new ZipFile(jar)) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          if (entry.getName().endsWith(".jar")) {
            Path copy = unpacked.resolve(jars.size() + ".jar");
            Files.copy(zip.getInputStream(entry), copy);
            jars.add(copy.toString());
          }
        }
      }
    }
    return jars.toArray(new String[0]);
  }

  /** Each test's class and method, then what kept it from passing. */
  private static List<String> results(Exit exit) throws Exception {
    File report = exit.directory().resolve("TEST-junit-jupiter.xml").toFile();
    NodeList tests =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(report)
            .getElementsByTagName("testcase");
    List<String> results = new ArrayList<>();
    for (int i = 0, count = tests.getLength(); i < count; i++) {
      Element test = (Element) tests.item(i);
      results.add(
          test.getAttribute("classname")
              + " "
              + test.getAttribute("name")
              + Stream.of("failure", "error", "skipped")
                  .filter(tag -> test.getElementsByTagName(tag).getLength() > 0)
                  .toList());
    }
    Collections.sort(results);
    return results;
  }
}
