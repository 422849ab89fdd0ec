package clagent.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clagent.format.Glob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
  @ParameterizedTest
  @NullSource
  @ValueSource(strings = {"", " ", ","})
  void withNoOptionEverythingIsRecordedAndNoPortOpens(String text) throws Options.Invalid {
    Options options = Options.parse(text);

    assertThat(options.file).isEqualTo("cl-agent-%p.jfr");
    assertThat(options.maxBytes).isEqualTo(256L << 20);
    assertThat(options.port).isNegative();
    assertThat(options.globalRegistry).isFalse();
    assertThat(options.include).isEmpty();
    assertThat(options.exclude).isEmpty();
    assertThat(options.allInitializers).isFalse();
    assertThat(options.stallMillis).isEqualTo(1_000);
    assertThat(options.quiet).isFalse();
  }

  @Test
  void caseAndSpacesMatterOnlyInsideNames() throws Options.Invalid {
    Options options = Options.parse(" Inits = ALL , QUIET, file= My Runs/a=b.jfr ,");

    assertThat(options.allInitializers).isTrue();
    assertThat(options.quiet).isTrue();
    assertThat(options.file).isEqualTo("My Runs/a=b.jfr");
    assertThat(Options.parse("file=NONE").file).isNull();
  }

  @ParameterizedTest
  @CsvSource({"1048576, 1048576", "2048k, 2097152", "64MB, 67108864", "1.5 GiB, 1610612736"})
  void sizesTakeTheUsualUnits(String size, long bytes) throws Options.Invalid {
    assertThat(Options.parse("maxsize=" + size).maxBytes).isEqualTo(bytes);
  }

  @ParameterizedTest
  @CsvSource({"250ms, 250", "0.5s, 500", "2S, 2000", "1m, 60000"})
  void timesTakeTheUsualUnits(String time, long millis) throws Options.Invalid {
    assertThat(Options.parse("stall=" + time).stallMillis).isEqualTo(millis);
  }

  @ParameterizedTest
  @CsvSource({
    "9464, 127.0.0.1, 9464",
    "0, 127.0.0.1, 0",
    "0.0.0.0:80, 0.0.0.0, 80",
    "[::1]:65535, ::1, 65535",
    "off, 127.0.0.1, -1"
  })
  void aPortIsOnLoopbackUnlessAHostIsNamed(String value, String host, int port)
      throws Options.Invalid {
    Options options = Options.parse("port=" + value);

    assertThat(options.host).isEqualTo(host);
    assertThat(options.port).isEqualTo(port);
  }

  @Test
  void patternsAreJoinedByColonsAndMayUseSlashes() throws Options.Invalid {
    Options options = Options.parse("include=com.Acme.* : org/shop/*:,exclude=*$Test");

    assertThat(options.include).containsExactly(new Glob("com.Acme.*"), new Glob("org.shop.*"));
    assertThat(options.exclude).containsExactly(new Glob("*$Test"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "file=",
        "maxsize=256",
        "maxsize=-1m",
        "maxsize=1t",
        "registry=otlp",
        "stall=5",
        "stall=0s",
        "port=",
        "port=65536",
        "port=-1",
        "port=host",
        "port=::1:80",
        "include=",
        "include=a.*;b.*",
        "exclude=a|b",
        "exclude=com\\.acme\\..*",
        "inits=",
        "quiet=2"
      })
  void aBadValueIsNamedWithItsOption(String option) {
    String[] pair = option.split("=", 2);

    assertThatThrownBy(() -> Options.parse(option))
        .isInstanceOf(Options.Invalid.class)
        .hasMessageContainingAll("'" + pair[0] + "'", "'" + pair[1] + "'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"file=a.jfr;port=0", "file=a.jfr Port = 0", "include=a.*:port=0"})
  void anOptionAfterTheWrongSeparatorIsNotSwallowed(String text) {
    assertThatThrownBy(() -> Options.parse(text))
        .isInstanceOf(Options.Invalid.class)
        .hasMessageContaining("comma before 'port'");
  }

  @Test
  void aLeadingTildeIsTheHomeDirectory() throws Options.Invalid {
    assertThat(Options.parse("file=~/a~.jfr").file)
        .isEqualTo(System.getProperty("user.home") + "/a~.jfr");
  }

  @Test
  void anOptionGivenTwiceIsRefusedRatherThanHalfUsed() {
    assertThatThrownBy(() -> Options.parse("include=a.*,INCLUDE=b.*"))
        .isInstanceOf(Options.Invalid.class)
        .hasMessageContainingAll("include", "twice");
  }
}
