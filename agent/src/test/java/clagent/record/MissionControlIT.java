package clagent.record;

import static clagent.record.MissionControl.get;
import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openjdk.jmc.common.item.Attribute.attr;
import static org.openjdk.jmc.common.unit.UnitLookup.EPOCH_NS;
import static org.openjdk.jmc.common.unit.UnitLookup.MEMORY;
import static org.openjdk.jmc.common.unit.UnitLookup.TIMESPAN;
import static org.openjdk.jmc.flightrecorder.JfrAttributes.END_TIME;
import static org.openjdk.jmc.flightrecorder.JfrAttributes.EVENT_STACKTRACE;
import static org.openjdk.jmc.flightrecorder.JfrAttributes.EVENT_THREAD;
import static org.openjdk.jmc.flightrecorder.JfrAttributes.START_TIME;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openjdk.jmc.common.IDescribable;
import org.openjdk.jmc.common.IMCFrame;
import org.openjdk.jmc.common.item.IAttribute;
import org.openjdk.jmc.common.item.IItem;
import org.openjdk.jmc.common.item.IType;
import org.openjdk.jmc.common.item.ItemFilters;
import org.openjdk.jmc.common.unit.IQuantity;
import org.openjdk.jmc.common.unit.UnitLookup;
import org.openjdk.jmc.flightrecorder.internal.FlightRecordingLoader;
import org.openjdk.jmc.flightrecorder.jdk.JdkAttributes;
import org.openjdk.jmc.flightrecorder.rules.Severity;
import org.openjdk.jmc.flightrecorder.stacktrace.FrameSeparator;
import org.openjdk.jmc.flightrecorder.stacktrace.tree.Node;
import org.openjdk.jmc.flightrecorder.stacktrace.tree.StacktraceTreeModel;
import targets.Hello;
import targets.findings.ManyClasses;

class MissionControlIT {
  private static final String LOAD = "clagent.ClassLoad";
  private static final String INIT = "clagent.ClassInit";
  private static final IAttribute<IQuantity> SELF_TIME = attr("selfTime", "Self Time", TIMESPAN);

  @OnEachJdk
  void theTourReadsWell(Jdk jdk) throws Exception {
    readsWell(tour(jdk));
  }

  @OnEachJdk
  void everyEventTypeReadsWell(Jdk jdk) throws Exception {
    Fork fork =
        Fork.on(jdk)
            .sample(
                "array",
                "cycle",
                "shadowed",
                "leak",
                "contention",
                "incompatible",
                "probe",
                "lost-provider",
                "deadlock");
    MissionControl recording = readsWell(fork.run().succeeded().recording());
    assertThat(EventTypes.declared())
        .contains(LOAD)
        .filteredOn(type -> !List.of("clagent.FeatureOff", "clagent.Attached").contains(type))
        .allSatisfy(type -> assertThat(recording.events(type)).as(type).isNotEmpty());
  }

  @Test
  void aLargeRecordingReadsWell() throws Exception {
    Fork fork = Fork.on(Jdk.current()).target(ManyClasses.class);
    MissionControl large = readsWell(fork.runOnce().succeeded().recording());
    assertThat(large.events(INIT).size()).isGreaterThanOrEqualTo(ManyClasses.COUNT);
  }

  @OnEachJdk
  void theClassLoadingPageHasItsEventsWithoutStacks(Jdk jdk) throws Exception {
    MissionControl tour = MissionControl.open(tour(jdk));
    for (String type : List.of("Load", "Unload", "LoadingStatistics", "LoaderStatistics")) {
      assertThat(tour.events("jdk.Class" + type)).as(type).isNotEmpty();
    }
    assertThat(tour.events("jdk.ClassLoad"))
        .allMatch(event -> get(event, EVENT_STACKTRACE) == null);
  }

  @OnEachJdk
  void theClassLoadingRulesRunEvenWhereNothingWasUnloaded(Jdk jdk) throws Exception {
    Path hello = Fork.on(jdk).target(Hello.class).runOnce().succeeded().recording();
    Map<String, Severity> verdicts = MissionControl.open(hello).verdicts();
    assertThat(verdicts.get("ClassLeak")).isEqualTo(Severity.OK);
    assertThat(verdicts.get("ClassLoading")).isIn(Severity.OK, Severity.INFO);
  }

  /** Some of our fields share a name with one of the JDK's, such as size, name and value. */
  @OnEachJdk
  void ourEventsChangeNoRulesVerdict(Jdk jdk) throws Exception {
    MissionControl tour = MissionControl.open(tour(jdk));
    assertThat(tour.verdicts()).isNotEmpty().isEqualTo(tour.withoutOurEvents().verdicts());
  }

  @Test
  void itsFlameGraphWeighedBySelfTimeShowsTheSlowInitializer() throws Exception {
    Path recording = Fork.on(Jdk.current()).sample("slow-init").runOnce().succeeded().recording();
    var inits = MissionControl.open(recording).items().apply(ItemFilters.type(INIT));
    var byMethod = new FrameSeparator(FrameSeparator.FrameCategorization.METHOD, false);
    Node node = new StacktraceTreeModel(inits, byMethod, false, SELF_TIME).getRoot();
    Stream.Builder<String> heaviest = Stream.builder();
    while (!node.getChildren().isEmpty()) {
      node = Collections.max(node.getChildren(), comparingDouble(Node::getCumulativeWeight));
      heaviest.add(classOf(node.getFrame()));
    }
    assertThat(heaviest.build())
        .containsSubsequence(
            "sample.Tour",
            "sample.findings.SlowInit$Checkout",
            "sample.findings.SlowInit$TaxTables");
  }

  private static Path tour(Jdk jdk) {
    return Fork.on(jdk).sample().runOnce().succeeded().recording();
  }

  private static MissionControl readsWell(Path file) throws Exception {
    MissionControl recording = MissionControl.open(file);
    assertThat(recording.ourTypes()).map(IType::getIdentifier).contains(LOAD, INIT);
    for (IType<IItem> type : recording.ourTypes()) {
      isDescribed(type);
      List<IItem> events = recording.events(type.getIdentifier());
      boolean stacks = List.of(LOAD, INIT).contains(type.getIdentifier());
      assertThat(events)
          .as(type.getIdentifier())
          .allMatch(event -> get(event, EVENT_THREAD).getThreadName() != null)
          .allMatch(event -> !stacks || get(event, EVENT_STACKTRACE) != null || isFolded(event));
    }
    assertThat(recording.events("clagent.ClassDefine"))
        .as("sizes, though its attribute for input and output has that name")
        .anyMatch(event -> get(event, JdkAttributes.IO_SIZE).longValue() > 0);
    isInOurCategory(file);
    stacksHaveNoFrameOfOursOnTop(recording.events(LOAD, INIT));
    recording.events(LOAD, INIT, "clagent.FindClass", "clagent.ClassDefine").stream()
        .collect(groupingBy(event -> get(event, EVENT_THREAD)))
        .values()
        .forEach(MissionControlIT::nest);
    return recording;
  }

  @SuppressWarnings("deprecation") // The event browser takes its columns from getAttributes.
  private static void isDescribed(IType<IItem> type) {
    assertThat(type.getName()).isNotBlank().doesNotContain("clagent");
    assertThat(type.getDescription()).as(type.getIdentifier()).isNotBlank();
    assertThat(type.getAttributes()).map(IAttribute::getIdentifier).doesNotHaveDuplicates();
    assertThat(type.getAttributes()).map(IAttribute::getName).doesNotHaveDuplicates();
    for (IAttribute<?> field : type.getAttributes()) {
      // Where it knows a field of that name and unit, such as size, it shows its own in place of
      // ours.
      IDescribable written = type.getAccessorKeys().get(field.getKey());
      String id = field.getIdentifier();
      String where = type.getIdentifier() + "." + id;
      assertThat(field.getName()).as(where).matches("[A-Z].*");
      if (!List.of("startTime", "duration").contains(id) && !id.startsWith("(")) {
        assertThat(field.getName()).as(where).isEqualTo(written.getName());
        assertThat(written.getDescription()).as(where).isNotBlank();
        assertThat(field.getContentType().equals(TIMESPAN))
            .as(where)
            .isEqualTo(id.matches(".*Time|age"));
        assertThat(field.getContentType().equals(MEMORY))
            .as(where)
            .isEqualTo(id.matches("size|bytes"));
      }
    }
  }

  /** The window builds its tree of types from these arrays. */
  private static void isInOurCategory(Path file) throws Exception {
    try (InputStream in = Files.newInputStream(file)) {
      assertThat(FlightRecordingLoader.loadStream(in, false, false).getArrays())
          .filteredOn(events -> events.getType().getIdentifier().startsWith("clagent."))
          .extracting(events -> List.of(events.getTypeCategory()))
          .containsOnly(List.of("Class Loading Agent"));
    }
  }

  private static boolean isFolded(IItem event) {
    return "REPEAT".equals(get(event, attr("cause", "Cause", UnitLookup.PLAIN_TEXT)));
  }

  private static void stacksHaveNoFrameOfOursOnTop(List<IItem> events) {
    assertThat(
            events.stream()
                .map(event -> get(event, EVENT_STACKTRACE))
                .filter(Objects::nonNull)
                .distinct())
        .allSatisfy(
            stack ->
                assertThat(stack.getFrames().stream().map(MissionControlIT::classOf).limit(2))
                    .filteredOn(name -> name.contains("clagent."))
                    .isEmpty());
  }

  private static void nest(List<IItem> ofOneThread) {
    record Interval(long start, long end) {}
    Deque<Interval> open = new ArrayDeque<>();
    ofOneThread.stream()
        .map(event -> new Interval(nanos(event, START_TIME), nanos(event, END_TIME)))
        .sorted(comparingLong(Interval::start).thenComparingLong(interval -> -interval.end()))
        .forEach(
            next -> {
              while (!open.isEmpty() && open.peek().end() <= next.start()) {
                open.pop();
              }
              if (!open.isEmpty()) {
                assertThat(next.end()).isLessThanOrEqualTo(open.peek().end());
              }
              open.push(next);
            });
  }

  private static long nanos(IItem event, IAttribute<IQuantity> time) {
    return get(event, time).clampedLongValueIn(EPOCH_NS);
  }

  private static String classOf(IMCFrame frame) {
    return frame.getMethod().getType().getFullName();
  }
}
