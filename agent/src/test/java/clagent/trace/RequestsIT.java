package clagent.trace;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.CommentedTargets;
import clagent.testing.Event;
import clagent.testing.Events;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.File;
import java.io.IOException;
import java.util.List;
import targets.Hello;
import targets.loading.Modules;
import targets.loading.Oddities;
import targets.loading.Repeats;
import targets.loading.Requests;
import targets.loading.SystemLoader;
import targets.triggers.JfrEvents;

class RequestsIT extends CommentedTargets {
  private static final String PREFIX = Requests.class.getName() + "$";

  private static Trace trace(Jdk jdk) {
    return Fork.on(jdk).target(Requests.class).runOnce().succeeded().trace();
  }

  private static Event route(
      Trace trace, String className, String path, int depth, int definingDepth) {
    return trace
        .loads(className)
        .single()
        .has("delegationPath", path)
        .has("delegationDepth", depth)
        .has("definingDepth", definingDepth);
  }

  @OnEachJdk
  void loadersSeeTheSameCallsAndThrowTheSameTraces(Jdk jdk) {
    Exit plain = Fork.on(jdk).untraced().target(Requests.class).run().succeeded();

    // Identity hash codes shift under any agent.
    assertThat(Fork.on(jdk).target(Requests.class).runOnce().out().replaceAll("@\\w+", ""))
        .isEqualTo(plain.out().replaceAll("@\\w+", ""));
    assertThat(trace(jdk).total("AGENT_ERRORS")).isZero();
  }

  @OnEachJdk
  void theBuiltInLoadersShowTheHopsTheyReallyTake(Jdk jdk) {
    Trace trace = trace(jdk);

    route(trace, PREFIX + "Ordinary", "app > platform > bootstrap", 2, 0).has("outcome", "DEFINED");
    route(trace, "java.sql.Wrapper", "app > platform", 1, 1).has("definingLoader", "platform");
    trace.loads("java.util.zip.Adler32").single().has("definingLoader", "bootstrap");
    trace.searches(PREFIX + "Ordinary").where("loader", "app").single().has("found", true);
  }

  @OnEachJdk
  void aRequestIsOneEventHoweverManyLoadersAndOverridesItPasses(Jdk jdk) {
    Trace trace = trace(jdk);

    route(trace, PREFIX + "Inherited", "child > middle > app > platform > bootstrap", 4, 2)
        .has("initiatingLoader", "child")
        .has("definingLoader", "app");
    route(trace, PREFIX + "Layered", "layers > bootstrap", 1, 0)
        .mentions("requester", "Requests.main");
    trace.searches(PREFIX + "Layered").where("loader", "layers").single().has("found", true);
    trace.definitions(PREFIX + "Layered").single().has("loader", "layers").has("requested", true);
  }

  @OnEachJdk
  void aClassDefinedOnAnotherThreadOrUnderAnotherNameCountsAsDefined(Jdk jdk) {
    Trace trace = trace(jdk);

    trace.loads(PREFIX + "Elsewhere").where("outcome", "DEFINED").single();
    trace.loads(PREFIX + "Elsewhere").where("outcome", "ALREADY_LOADED").single();
    trace.loads("alias").single().has("outcome", "DEFINED");
  }

  @OnEachJdk
  void aChildFirstLoaderAsksNoOne(Jdk jdk) {
    route(trace(jdk), PREFIX + "Own", "child-first", 0, 0);
  }

  @OnEachJdk
  void delegationThroughForNameIsAHop(Jdk jdk) {
    Trace trace = trace(jdk);

    route(trace, PREFIX + "Forwarded", "forwarder > peer > bootstrap", 2, 1);
    route(trace, PREFIX + "Second", "chooser > empty > full > bootstrap", 2, 1)
        .has("definingLoader", "full");
  }

  @OnEachJdk
  void aLoaderThatIsReachedPastItsLoadClassIsOnThePath(Jdk jdk) {
    Trace trace = Fork.on(jdk).target(Modules.class).runOnce().succeeded().trace();

    for (String importer : List.of("first", "racer", "sender")) {
      trace
          .events("ClassLoad")
          .where("initiatingLoader", importer)
          .single()
          .has("delegationPath", importer + " > exporter")
          .has("definingLoader", "exporter")
          .has("definingDepth", 1);
    }
  }

  @OnEachJdk
  void soIsOneThatHadTheClassLoadedAlready(Jdk jdk) {
    Trace trace = Fork.on(jdk).target(Modules.class).runOnce().succeeded().trace();

    trace
        .events("ClassLoad")
        .where("initiatingLoader", "second")
        .single()
        .has("outcome", "ALREADY_LOADED")
        .has("delegationPath", "second > exporter")
        .has("definingDepth", 1);
  }

  @OnEachJdk
  void whatAJfrEventsInitializerTriggersIsKnownWithOrWithoutARecording(Jdk jdk) throws IOException {
    check(Fork.on(jdk), JfrEvents.class);
    Fork recording = Fork.on(jdk).flags("-XX:StartFlightRecording:settings=none");
    check(recording.target(JfrEvents.class).run().succeeded().trace(), JfrEvents.class);
  }

  @OnEachJdk
  void aDefinitionThatLostARaceNamesTheCodeThatAskedForTheClass(Jdk jdk) {
    Trace trace = Fork.on(jdk).target(Modules.class).runOnce().succeeded().trace();

    trace
        .definitions(Modules.class.getName() + "$Raced")
        .last()
        .mentions("failure", "duplicate")
        .mentions("requester", "Modules.main");
  }

  @OnEachJdk
  void aSupertypeIsARequestOfItsOwnInsideItsSubtypes(Jdk jdk) {
    Trace trace = trace(jdk);

    Event derived = trace.loads(PREFIX + "Derived").where("initiatingLoader", "family").single();
    trace
        .loads(PREFIX + "Base")
        .where("initiatingLoader", "family")
        .single()
        .has("cause", "SUPERTYPE")
        .has("parentSpanId", derived.text("spanId"));
  }

  @OnEachJdk
  void aSecondRequestFindsTheClassLoaded(Jdk jdk) {
    assertThat(trace(jdk).loads(PREFIX + "Twice").texts("outcome"))
        .containsExactly("DEFINED", "ALREADY_LOADED");
  }

  @OnEachJdk
  void aLoaderWithoutANameGoesByItsClassAndId(Jdk jdk) {
    Event load = trace(jdk).loads(PREFIX + "Anonymous").single();

    load.mentions("initiatingLoader", "Watchful", load.text("initiatingLoaderId"));
  }

  @OnEachJdk
  void aFailedRequestIsRecordedOnce(Jdk jdk) {
    Trace trace = trace(jdk);

    route(trace, "no.such.Class", "searcher > app > platform > bootstrap", 3, -1)
        .has("outcome", "NOT_FOUND")
        .has("definingLoader", null);
    trace.searches("no.such.Class").where("loader", "searcher").single().has("found", false);
    trace
        .loads("any.Class")
        .single()
        .has("outcome", "ERROR")
        .mentions("failure", "IllegalStateException: closed", "IOException: disk gone");
  }

  @OnEachJdk
  void aFailedDefinitionSaysWhy(Jdk jdk) {
    Trace trace = trace(jdk);

    trace.definitions("bad.Bytes").single().mentions("failure", "ClassFormatError");
    trace.definitions(PREFIX + "Twice").last().mentions("failure", "LinkageError", "duplicate");
    trace
        .definitions(PREFIX + "Derived")
        .where("loader", "orphanage")
        .single()
        .mentions("failure", "NoClassDefFoundError", "ClassNotFoundException", "Base");
    trace
        .loads(PREFIX + "Derived")
        .where("initiatingLoader", "orphanage")
        .single()
        .has("outcome", "ERROR");
    assertThat(trace.total("FAILED_DEFINITIONS")).isEqualTo(3);
  }

  @OnEachJdk
  void strangeNamesAndAnswersUpsetNeitherTheProgramNorTheTrace(Jdk jdk) throws IOException {
    Trace trace = check(Fork.on(jdk), Oddities.class);

    String prefix = Oddities.class.getName() + "$";
    trace.loads("gives.Null").single().has("outcome", "NOT_FOUND");
    trace.loads(prefix + "Retried").single().has("outcome", "DEFINED");
    trace.definitions("wrong.Name").single().mentions("failure", "wrong name");
    trace.definitions("java.lang.Intruder").single().mentions("failure", "SecurityException");
    trace.inits(prefix + "Throwing").single().mentions("failure", "Talkative", "the message");
  }

  @OnEachJdk
  void aCustomSystemLoaderIsTracedThoughItIsOlderThanTheAgent(Jdk jdk) {
    Trace trace =
        Fork.on(jdk)
            .flags("-Xshare:off", "-Djava.system.class.loader=" + SystemLoader.class.getName())
            .program(
                "-cp", Built.TARGETS + File.pathSeparator + Built.AGENT_JAR, Hello.class.getName())
            .runAsUntraced()
            .succeeded()
            .trace();

    route(trace, "targets.Hello$Greeting", "system", 0, 0).has("cause", "GET_STATIC");
    trace
        .inits("targets.Hello$Greeting")
        .single()
        .has("loader", "system")
        .has("trigger", "GET_STATIC");
  }

  @OnEachJdk
  void repeatsAreFoldedAndTheirCountsStayExact(Jdk jdk) {
    Trace trace = Fork.on(jdk).target(Repeats.class).run().succeeded().trace();

    for (String name : List.of("no.such.Class", Repeats.class.getName() + "$Present")) {
      Events loads = trace.loads(name);
      assertThat(loads.sum("count")).as(name).isEqualTo(Repeats.THREADS * Repeats.EACH);
      assertThat(loads).hasSizeLessThan(200);
      assertThat(trace.searches(name)).hasSizeLessThan(600);
      loads.where("cause", "REPEAT").first().mentions("requester", "Repeats.ask");
    }
    Events burst = trace.loads("no.such.Burst");
    assertThat(burst.sum("count")).isEqualTo(1_000);
    assertThat(burst.whereStarts("requester", Repeats.class.getName() + ".second")).isNotEmpty();
  }
}
