package clagent.record;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import clagent.testing.Trace;
import java.nio.file.Path;
import targets.Ending;

class WholeRecordingIT {
  private static final String PREFIX = Ending.class.getName() + "$";

  private static void assertHoldsTheStart(Trace trace) {
    trace.loads(Ending.class.getName()).first().has("outcome", "DEFINED");
    trace.inits(PREFIX + "Early").single().has("trigger", "GET_STATIC");
    assertThat(trace.state(PREFIX + "Early")).isEqualTo("INITIALIZED");
    assertThat(trace.state(PREFIX + "Idle")).isEqualTo("NOT_INITIALIZED");
    assertThat(trace.total("DEFINITIONS")).isPositive();
  }

  private static void assertWhole(Exit exit, int status) {
    assertThat(exit.status()).as("%s", exit).isEqualTo(status);
    Trace trace = exit.trace();
    assertHoldsTheStart(trace);
    assertThat(trace.inits(PREFIX + "InHook").single().thread()).isEqualTo("hook");
    assertThat(trace.state(PREFIX + "InHook")).isEqualTo("INITIALIZED");
    trace.events("Agent").last().has("ended", true);
  }

  @OnEachJdk
  void atANormalExit(Jdk jdk) {
    assertWhole(Fork.on(jdk).target(Ending.class, "return").run(), 0);
  }

  @OnEachJdk
  void atSystemExit(Jdk jdk) {
    assertWhole(Fork.on(jdk).target(Ending.class, "exit").run(), 7);
  }

  @OnEachJdk
  void afterAnUncaughtException(Jdk jdk) {
    assertWhole(Fork.on(jdk).target(Ending.class, "throw").runAsUntraced(), 1);
  }

  @OnEachJdk
  void whileItRunsAndThenAtSigterm(Jdk jdk) {
    try (Running running = Fork.on(jdk).target(Ending.class, "wait").start()) {
      running.awaitLine("waiting");
      Trace soFar =
          running.awaitTrace(
              trace ->
                  !trace.events("ClassState").where("className", PREFIX + "Idle").list().isEmpty()
                      && trace.total("DEFINITIONS") > 0);
      assertHoldsTheStart(soFar);
      soFar.events("Agent").last().has("ended", false);
      assertWhole(running.terminate(), 143);
    }
  }

  @OnEachJdk
  void besideAUsersRecordingWhichGetsTheEventsAndKeepsItsOwn(Jdk jdk) {
    Exit exit = withUsersRecording(jdk).run();

    assertWhole(exit, 0);
    Trace users = Trace.read(exit.directory().resolve("user.jfr"));
    assertHoldsTheStart(users);
    assertThat(users.events("jdk.JVMInformation")).isNotEmpty();
  }

  @OnEachJdk
  void inAUsersRecordingAloneWithFileNone(Jdk jdk) {
    Exit exit = withUsersRecording(jdk).options("file=none").run().succeeded();

    assertHoldsTheStart(Trace.read(exit.directory().resolve("user.jfr")));
    assertThat(exit.directory().toFile().list()).containsExactly("user.jfr");
  }

  @OnEachJdk
  void inARecordingStartedLaterWithFileNone(Jdk jdk) {
    try (Running running = Fork.on(jdk).options("file=none").target(Ending.class, "wait").start()) {
      running.awaitLine("waiting");
      Path late = running.directory().resolve("late.jfr");
      running.jcmd("JFR.start", "name=late");
      running.jcmd("JFR.dump", "name=late", "filename=" + late);

      assertThat(Trace.read(late).state(PREFIX + "Idle")).isEqualTo("NOT_INITIALIZED");
    }
  }

  private static Fork withUsersRecording(Jdk jdk) {
    return Fork.on(jdk)
        .flags("-XX:StartFlightRecording=filename=user.jfr")
        .target(Ending.class, "return");
  }
}
