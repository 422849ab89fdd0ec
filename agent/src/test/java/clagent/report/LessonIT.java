package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LessonIT {
  private static final Pattern QUOTE =
      Pattern.compile("(?m)^((?:  |sample\\.).*)$|`([^`]* \\([A-Z_]+\\))` \\|$");

  @Test
  void whatThePageOnClassLoadingQuotesIsInTheSamplesTrace() throws IOException {
    Path tour = Fork.on(Jdk.current()).sample().runOnce().succeeded().recording();
    String stories = Answer.to("why", "--all", "sample.*", tour).text().replaceAll("\\s+", " ");

    List<String> quotes =
        QUOTE
            .matcher(Files.readString(Path.of("../docs/class-loading.md")))
            .results()
            .map(quote -> (quote.group(1) != null ? quote.group(1) : quote.group(2)).strip())
            .toList();
    assertThat(quotes)
        .hasSizeGreaterThan(15)
        .allSatisfy(quote -> assertThat(stories).contains(quote));
  }
}
