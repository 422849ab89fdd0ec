package clagent.record;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.format.Cause;
import clagent.format.Outcome;
import clagent.format.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventsPageTest {
  @Test
  void theManualNamesEveryEventFieldCauseAndTotal() throws IOException {
    Stream<String> constants =
        Stream.<Enum<?>[]>of(Cause.values(), Outcome.values(), Tally.values())
            .flatMap(Stream::of)
            .map(Enum::name);
    Stream<String> names =
        Stream.concat(EventTypes.declared().stream(), EventTypes.fields().stream());

    assertThat(Files.readString(Path.of("../docs/events.md")))
        .contains(Stream.concat(names, constants).map(name -> "`" + name + "`").toList());
  }
}
