package clagent.launch;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.count.Totals;
import clagent.format.Tally;
import clagent.format.event.Fact;
import clagent.format.event.Total;
import clagent.hotspot.JvmCounters;
import clagent.testing.ListSink;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatusTest {
  private static final class Fresh {}

  @Test
  void linkingAloneIsNoNews() throws Options.Invalid {
    List<Fact> facts = new ArrayList<>();
    Totals totals = new Totals();
    Status status = new Status(Options.parse(""), new ListSink(facts), totals, null);
    status.reportTotals();
    facts.clear();

    long linked = JvmCounters.linkingNanos();
    assertThat(new Fresh()).isNotNull();
    assertThat(JvmCounters.linkingNanos()).isGreaterThan(linked);
    status.reportTotals();
    assertThat(facts).isEmpty();

    totals.increment(Tally.DEFINITIONS);
    status.reportTotals();
    assertThat(facts)
        .map(fact -> ((Total) fact).name())
        .containsExactly(Tally.DEFINITIONS.name(), Total.LINK_NANOS);
  }
}
