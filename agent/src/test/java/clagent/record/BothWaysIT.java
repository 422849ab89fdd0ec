package clagent.record;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.format.event.Occurrence;
import clagent.testing.Event;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import jdk.jfr.ValueDescriptor;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import targets.hosts.DeepStack;
import targets.hosts.Retried;
import targets.hosts.Waiting;

/** The agent's own file, beside a recording that the user takes of the same run. */
class BothWaysIT {
  private static final Set<String> TIMING =
      Set.of("startTime", "duration", "eventThread", "stackTrace");

  @OnEachJdk
  void theyCarryTheSameEventsFieldForField(Jdk jdk) {
    Exit exit =
        Fork.on(jdk)
            .flags("-XX:StartFlightRecording=filename=user.jfr")
            .sample("array", "cycle", "shadowed", "init-failure", "child-first")
            .run()
            .succeeded();
    Trace own = exit.trace();
    Trace users = Trace.read(exit.directory().resolve("user.jfr"));
    for (String type :
        List.of(
            "ClassLoad",
            "ClassInit",
            "ClassDefine",
            "FindClass",
            "PassiveReference",
            "InitCycle",
            "ShadowedClass")) {
      assertThat(ofSample(own, type))
          .as(type)
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(ofSample(users, type));
    }
  }

  @Test
  void theyDescribeEveryTypeAlike() throws IOException {
    Exit exit =
        Fork.on(Jdk.current())
            .flags("-XX:StartFlightRecording=filename=user.jfr")
            .sample("array")
            .run()
            .succeeded();
    assertThat(types(exit.recording()))
        .hasSameSizeAs(EventTypes.declared())
        .isEqualTo(types(exit.directory().resolve("user.jfr")));
  }

  @OnEachJdk
  void theOwnFileHasWholeStacksUpToItsLimit(Jdk jdk) {
    Trace trace = Fork.on(jdk).target(DeepStack.class).run().succeeded().trace();
    var whole =
        trace.inits(DeepStack.class.getName() + "$Deep").single().recorded().getStackTrace();
    var cut =
        trace.inits(DeepStack.class.getName() + "$Deeper").single().recorded().getStackTrace();
    assertThat(whole.isTruncated()).isFalse();
    assertThat(whole.getFrames())
        .hasSizeGreaterThan(DeepStack.DEPTH)
        .map(frame -> frame.getMethod().getName())
        .startsWith("<clinit>")
        .endsWith("main");
    assertThat(cut.isTruncated()).isTrue();
    assertThat(cut.getFrames()).hasSize(Occurrence.MAX_FRAMES);
  }

  /** The spans of one instruction share a stack in the own file; JFR takes one for each. */
  @OnEachJdk
  void theyCarryTheSameStacks(Jdk jdk) {
    Exit exit =
        Fork.on(jdk)
            .flags("-XX:StartFlightRecording=filename=user.jfr")
            .target(Retried.class)
            .run()
            .succeeded();
    Trace users = Trace.read(exit.directory().resolve("user.jfr"));
    assertThat(exit.trace().loads(Retried.class.getName() + "$Late").texts("outcome"))
        .containsExactly("NOT_FOUND", "DEFINED");
    for (String type : List.of("ClassLoad", "ClassInit")) {
      assertThat(stacksOfRetried(exit.trace(), type))
          .hasSizeGreaterThan(2)
          .containsExactlyInAnyOrderElementsOf(stacksOfRetried(users, type));
    }
  }

  @Test
  void anIdleJvmWritesNothing() throws Exception {
    try (Running running = Fork.on(Jdk.current()).target(Waiting.class).start()) {
      running.awaitLine("waiting");
      running.await(
          "three seconds with no write",
          () -> {
            long before = running.recording().toFile().length();
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(3));
            return Optional.of(before)
                .filter(size -> size > 0 && size == running.recording().toFile().length());
          });
    }
  }

  private static List<String> ofSample(Trace trace, String type) {
    return trace.events(type).list().stream()
        .filter(event -> event.text("className").startsWith("sample."))
        .map(Event::recorded)
        .map(
            event ->
                event.getFields().stream()
                        .map(ValueDescriptor::getName)
                        .filter(name -> !TIMING.contains(name))
                        .map(name -> name + "=" + event.getValue(name))
                        .toList()
                    + " on "
                    + event.getThread().getJavaName())
        .toList();
  }

  /** The program's frames and their lines, less the hooked one, which JFR sees as it ends. */
  private static List<String> stacksOfRetried(Trace trace, String type) {
    return trace.events(type).whereStarts("className", Retried.class.getName()).list().stream()
        .map(
            event ->
                event.text("className")
                    + event.recorded().getStackTrace().getFrames().stream()
                        .filter(
                            frame -> frame.getMethod().getType().getName().startsWith("targets"))
                        .filter(frame -> !frame.getMethod().getName().equals("<clinit>"))
                        .map(frame -> frame.getMethod().getName() + ":" + frame.getLineNumber())
                        .toList())
        .toList();
  }

  private static Map<String, String> types(Path recording) throws IOException {
    try (RecordingFile file = new RecordingFile(recording)) {
      return file.readEventTypes().stream()
          .filter(type -> type.getName().startsWith("clagent."))
          .collect(
              Collectors.toMap(
                  type -> type.getName(),
                  type ->
                      List.of(
                              type.getLabel(),
                              type.getDescription(),
                              type.getCategoryNames(),
                              type.getFields().stream()
                                  .filter(field -> !TIMING.contains(field.getName()))
                                  .map(
                                      field ->
                                          Arrays.asList(
                                              field.getName(),
                                              field.getTypeName(),
                                              field.getLabel(),
                                              field.getDescription(),
                                              field.getContentType()))
                                  .toList())
                          .toString(),
                  (first, again) -> again));
    }
  }
}
