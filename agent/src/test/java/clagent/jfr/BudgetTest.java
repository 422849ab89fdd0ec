package clagent.jfr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.count.Totals;
import clagent.format.Tally;
import clagent.jfr.Budget.Detail;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetTest {
  private static final int LIMIT = 8 << 20;
  private static final String NAME = "org.example.catalog.internal.PriceListConfiguration";

  private final Budget budget = new Budget();
  private final List<Detail> falls = new ArrayList<>();

  @BeforeEach
  void limit() {
    budget.limitTo(
        LIMIT,
        () -> {
          falls.add(budget.detail());
          budget.applied();
        });
  }

  @Test
  void aFloodLosesItsStacksThenItsEventsAndEachLossIsCounted() {
    long events = Totals.SHARED.total(Tally.DROPPED_EVENTS);
    long stacks = Totals.SHARED.total(Tally.DROPPED_STACKS);
    int whole = 0;
    int admitted = 0;
    for (int i = 0; i < 100_000; i++) {
      whole += budget.detail() == Detail.FULL ? 1 : 0;
      admitted += budget.admit(NAME, null, true) ? 1 : 0;
    }
    assertThat(falls).containsExactly(Detail.NO_STACKS, Detail.COUNTS);
    assertThat(Totals.SHARED.total(Tally.DROPPED_EVENTS) - events).isEqualTo(100_000 - admitted);
    assertThat(Totals.SHARED.total(Tally.DROPPED_STACKS) - stacks).isEqualTo(admitted - whole);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x", "類"})
  void longTextsFitWithNoMeasurementAtAll(String letter) {
    String text = letter.repeat(2000);
    long admitted =
        IntStream.range(0, 10_000).filter(i -> budget.admit(text, null, false, text)).count();
    long bytes = admitted * 2 * text.getBytes(UTF_8).length;
    assertThat(bytes).isBetween(LIMIT / 2L, (long) LIMIT);
  }

  /** The mix of a Spring Boot application: an event in five has a stack, and 175 bytes each. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5, 30})
  void aStartUpOfAThirdOfTheLimitKeepsEveryDetailHoweverFastItIs(int seconds) {
    int perSecond = LIMIT / 3 / 175 / seconds;
    for (int second = 1; second <= seconds; second++) {
      IntStream.range(0, perSecond).forEach(i -> budget.admit(NAME, null, i % 5 == 0));
      budget.measured(175L * perSecond * second);
    }
    assertThat(falls).isEmpty();
  }

  @Test
  void stacksThatProveCheapAreNotHeldAgainstLaterEvents() {
    for (int second = 1; second <= 30; second++) {
      IntStream.range(0, 1000).forEach(i -> budget.admit(NAME, null, true));
      budget.measured(80_000L * second);
    }
    assertThat(falls).isEmpty();
  }

  @Test
  void stacksAreChargedForAsLongAsJfrTakesThem() {
    budget.limitTo(LIMIT, () -> {});
    long admitted = IntStream.range(0, 100_000).filter(i -> budget.admit(NAME, null, true)).count();
    assertThat(admitted * 700).isLessThan(LIMIT);
  }

  @Test
  void whatOthersWroteCountsToo() {
    budget.measured(LIMIT / 10 * 9);
    assertThat(budget.admit(NAME, null, false)).isFalse();
    assertThat(budget.isSpent(LIMIT / 10 * 9)).isFalse();
    assertThat(budget.isSpent(LIMIT / 100 * 99)).isTrue();
  }

  @Test
  void floodsOfEventsOfCountsAndOfOneFailureLeaveRoomForAnotherFailure() {
    IntStream.range(0, 100_000).forEach(i -> budget.admit(NAME, null, true));
    assertThat(budget.admitFolded(NAME)).isTrue();
    IntStream.range(0, 100_000).forEach(i -> budget.admitFolded(NAME));
    IntStream.range(0, 100_000).forEach(i -> budget.admit(NAME + i, "no rule " + i, true));
    assertThat(budget.admitFolded(NAME)).isFalse();
    assertThat(budget.admit(NAME, "no rule 1", true)).isFalse();
    assertThat(budget.admit("a.Late", "no database", true)).isTrue();
    assertThat(budget.isSpent(0)).isFalse();
  }

  @Test
  void anotherRecordingGetsEveryEventThoughOursMustEnd() {
    budget.shared = true;
    assertThat(IntStream.range(0, 100_000).allMatch(i -> budget.admit(NAME, null, true))).isTrue();
    assertThat(budget.isSpent(0)).isTrue();
  }
}
