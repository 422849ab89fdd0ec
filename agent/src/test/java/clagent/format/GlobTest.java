package clagent.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
  @ParameterizedTest
  @CsvSource({
    "com.acme.*, com.acme.deep.A$B, true",
    "com.acme.*, com.acmex.A, false",
    "*Impl, a.ServiceImpl, true",
    "*Impl, a.Implement, false",
    "a.B$?, a.B$1, true",
    "a.B$?, a.B$12, false",
    "a.B, aXB, false",
    "a.b, a.B, false"
  })
  void aPatternMatchesWholeNames(String pattern, String name, boolean matches) {
    assertThat(new Glob(pattern).matches(name)).isEqualTo(matches);
  }

  @Property(seed = "1", tries = 5_000)
  void itAgreesWithTheRegularExpression(
      @ForAll @Chars({'a', '.', '*', '?'}) @StringLength(max = 6) String pattern,
      @ForAll @Chars({'a', 'b', '.'}) @StringLength(max = 7) String name) {
    String regex = pattern.replace(".", "\\.").replace('?', '.').replace("*", ".*");

    assertThat(new Glob(pattern).matches(name)).isEqualTo(name.matches(regex));
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void manyStarsDoNotBacktrackForEver() {
    assertThat(new Glob("*a".repeat(50) + "b").matches("a".repeat(5_000))).isFalse();
  }

  @Test
  void thePrefixEndsAtTheFirstWildcard() {
    assertThat(Stream.of("a.b*c?", "a?*", "*a", "a.B").map(text -> new Glob(text).prefix()))
        .containsExactly("a.b", "a", "", "a.B");
  }
}
