package clagent.hosts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.CommentedTargets;
import clagent.testing.Event;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmc.common.item.Aggregators;
import org.openjdk.jmc.common.item.ItemFilters;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;
import targets.hosts.Plugin;
import targets.hosts.Secretive;
import targets.hosts.Triggers;

/** A recording can be attached to a bug report. */
class SecretsIT extends CommentedTargets {
  private static final String SECRET = "correct-horse-battery";

  @OnEachJdk
  void holdsNoEnvironmentPropertyArgumentOrPassword(Jdk jdk) throws Exception {
    Trace trace = checkOurs(withSecrets(jdk).target(Secretive.class, SECRET).run());

    trace
        .definitions(Plugin.class.getName())
        .last()
        .has("source", "https://example.invalid/plugin.jar");
    trace
        .inits(Secretive.class.getName() + "$Client")
        .single()
        .mentions("failure", "cannot reach https://example.invalid/plugin.jar today");
  }

  @OnEachJdk
  void takesNoneFromTheUsersRecordingAndLeavesThatWhole(Jdk jdk) throws Exception {
    Fork fork = withSecrets(jdk).flags("-XX:StartFlightRecording:filename=theirs.jfr");
    Exit exit = fork.target(Secretive.class, SECRET).run();

    checkOurs(exit);
    Trace theirs = Trace.read(exit.directory().resolve("theirs.jfr"));
    theirs
        .events("jdk.InitialEnvironmentVariable")
        .where("key", "TOKEN")
        .first()
        .has("value", SECRET);
    theirs.events("jdk.InitialSystemProperty").where("key", "token").first().has("value", SECRET);
    theirs.events("jdk.JVMInformation").first().mentions("javaArguments", SECRET);
    theirs.events("jdk.ProcessStart").last().mentions("command", SECRET);
    check(theirs, Triggers.class);
  }

  @OnEachJdk
  void takesNoneFromARecordingThatCameAndWent(Jdk jdk) throws Exception {
    checkOurs(withSecrets(jdk).target(Secretive.class, SECRET, "record").run());
  }

  private static Fork withSecrets(Jdk jdk) {
    return Fork.on(jdk).env("TOKEN", SECRET).flags("-Dtoken=" + SECRET);
  }

  private static Trace checkOurs(Exit exit) throws Exception {
    Trace trace = exit.succeeded().trace();
    Path file = exit.recording();
    assertThat(Files.readString(file, ISO_8859_1).indexOf(SECRET))
        .as("where %s has the secret", file)
        .isNegative();
    assertThat(trace.all()).extracting(Event::toString).noneMatch(text -> text.contains("\0"));
    check(trace, Triggers.class);
    var inits =
        JfrLoaderToolkit.loadEvents(file.toFile()).apply(ItemFilters.type("clagent.ClassInit"));
    assertThat(inits.getAggregate(Aggregators.count()).longValue())
        .as("initializers that Mission Control reads")
        .isEqualTo(trace.events("ClassInit").list().size());
    return trace;
  }
}
