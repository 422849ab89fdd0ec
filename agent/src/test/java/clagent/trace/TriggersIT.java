package clagent.trace;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.CommentedTargets;
import clagent.testing.Event;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import targets.triggers.Failures;
import targets.triggers.Handles;
import targets.triggers.Indirect;
import targets.triggers.Instructions;
import targets.triggers.Launched;
import targets.triggers.Natives;
import targets.triggers.Passives;
import targets.triggers.Reflective;
import targets.triggers.Serial;
import targets.triggers.Supertypes;

class TriggersIT extends CommentedTargets {
  @OnEachJdk
  void theInstructionThatRanIsTheTrigger(Jdk jdk) throws IOException {
    Trace trace = check(Fork.on(jdk), Instructions.class);

    String prefix = Instructions.class.getName() + "$";
    assertThat(trace.inits(prefix + "OnThread").single().thread()).isEqualTo("other");
    Event outer = trace.inits(prefix + "Outer").single();
    Event inner = trace.inits(prefix + "Inner").single().has("parentSpanId", outer.text("spanId"));
    assertThat(inner.recorded().getStartTime()).isAfter(outer.recorded().getStartTime());
    assertThat(inner.recorded().getEndTime()).isBefore(outer.recorded().getEndTime());
    assertThat(outer.recorded().getDuration("selfTime"))
        .isPositive()
        .isLessThan(outer.recorded().getDuration());
    assertThat(inner.recorded().getStackTrace().getFrames())
        .extracting(frame -> frame.getMethod().getName())
        .endsWith("<clinit>", "<clinit>", "main");
  }

  @OnEachJdk
  void aSupertypeNamesTheClassThatPulledItIn(Jdk jdk) throws IOException {
    Trace trace = check(Fork.on(jdk), Supertypes.class);

    assertThat(trace.inits(Supertypes.class.getName() + "$Silent")).isEmpty();
  }

  @OnEachJdk
  void reflectionIsToldFromTheInstructionsBeneathIt(Jdk jdk) throws IOException {
    check(Fork.on(jdk), Reflective.class);
  }

  @OnEachJdk
  void handlesAndMethodReferencesAreToldFromLambdas(Jdk jdk) throws IOException {
    check(Fork.on(jdk), Handles.class);
  }

  @OnEachJdk
  void triggersHoldThroughTheJdkAndInCompiledCode(Jdk jdk) throws IOException {
    Trace trace = check(Fork.on(jdk).flags("-Xbatch").stockVerification(), Indirect.class);

    trace.inits(Indirect.class.getName() + "$FromHidden").single().has("trigger", "GET_STATIC");
  }

  @OnEachJdk
  void reflectionIsToldWithTheJdksOtherAccessorsToo(Jdk jdk) throws IOException {
    String flag =
        jdk.feature() == 17
            ? "-Dsun.reflect.noInflation=true"
            : "-Djdk.reflect.useNativeAccessorOnly=true";
    check(Fork.on(jdk).flags(flag), Reflective.class);
  }

  @OnEachJdk
  void nativeCodeIsTheTriggerOnlyWhereNoSubclassCanBeItsTarget(Jdk jdk) {
    Trace trace = Fork.on(jdk).target(Natives.class).runAsUntraced().succeeded().trace();

    String prefix = Natives.class.getName() + "$";
    trace.inits(prefix + "Asked").single().has("trigger", "NATIVE").has("scenario", 0);
    assertThat(trace.inits(prefix + "Parent").single().text("trigger"))
        .isIn("SUPERCLASS", "UNKNOWN");
  }

  @OnEachJdk
  void aPassiveReferenceHasItsKindAndInitializesNothing(Jdk jdk) throws IOException {
    Trace trace = check(Fork.on(jdk), Passives.class);

    String prefix = Passives.class.getName() + "$";
    assertThat(trace.events("ClassInit").texts("className")).containsExactly(prefix + "Owner");
    assertThat(trace.passives(prefix + "PlainUsed")).isEmpty();
    assertThat(
            trace
                .events("PassiveReference")
                .where("kind", "CONSTANT")
                .where("fromClassFile", true)
                .texts("className"))
        .containsExactly("targets.triggers.Limits");
    assertThat(trace.loads("targets.triggers.Limits")).isEmpty();
  }

  @OnEachJdk
  void aFailedInitializerKeepsItsWholeCauseChain(Jdk jdk) throws IOException {
    Trace trace = check(Fork.on(jdk), Failures.class);

    String prefix = Failures.class.getName() + "$";
    trace
        .inits(prefix + "Broken")
        .single()
        .has("enclosingInit", prefix + "Dependent")
        .mentions(
            "failure",
            "IllegalStateException: outer",
            "IOException: middle",
            "ArithmeticException: root")
        .mentions("failedAt", "Failures.fail");
    trace
        .inits(prefix + "Dependent")
        .single()
        .mentions("failure", "ExceptionInInitializerError", "root");
    trace
        .inits(prefix + "Latecomer")
        .single()
        .mentions("failure", "NoClassDefFoundError", "Broken");
    trace.inits(prefix + "Circular").single().mentions("failure", "first", "second");
    assertThat(trace.state(prefix + "Orphan")).isNotEqualTo("INITIALIZED");
    assertThat(trace.total("FAILED_INITIALIZATIONS")).isEqualTo(5);
  }

  @OnEachJdk
  void theLauncherInitializesTheMainClassAfterItsSupertypes(Jdk jdk) {
    Trace trace = Fork.on(jdk).target(Launched.class).run().succeeded().trace();

    String main = Launched.class.getName();
    trace.inits(main).single().has("trigger", "MAIN_CLASS").has("scenario", 4);
    trace.loads(main).first().has("cause", "MAIN_CLASS");
    trace.inits(main + "Base").single().has("trigger", "SUPERCLASS").has("onBehalfOf", main);
    trace
        .inits(main + "Defaults")
        .single()
        .has("trigger", "DEFAULT_METHOD_INTERFACE")
        .has("onBehalfOf", main);
  }

  @Test
  void aProgramLaunchedFromSourceIsTracedWhateverItsNames(@TempDir Path folder) throws IOException {
    String source =
        """
        public class Script {
          static class Gr\\u00f6\\u00dfe\\ud835\\udcb3 { static int n = 1; }
          static int n = Gr\\u00f6\\u00dfe\\ud835\\udcb3.n;
          public static void main(String[] args) {}
        }
        """;
    Path script = Files.writeString(folder.resolve("Script.java"), source);

    Trace trace =
        Fork.on(Jdk.current())
            .stockVerification()
            .program(script.toString())
            .run()
            .succeeded()
            .trace();

    // The source launcher is a Java program, which calls Class.forName.
    trace.inits("Script").single().has("trigger", "REFLECTION");
    trace.inits("Script$Größe𝒳").single().has("trigger", "GET_STATIC");
  }

  @OnEachJdk
  void initsAllTracesClassesThatHaveNoInitializer(Jdk jdk) throws IOException {
    Trace trace = check(Fork.on(jdk).options("inits=all"), Supertypes.class);

    String main = Supertypes.class.getName();
    trace.inits(main).single().has("trigger", "MAIN_CLASS").has("hasInitializer", false);
    trace
        .inits(main + "$Silent")
        .single()
        .has("trigger", "SUPERCLASS")
        .has("hasInitializer", false);
    trace.inits(main + "$WithoutInitializer").single().has("trigger", "NEW");
    trace.inits(main + "$Top").single().has("hasInitializer", true);
    assertThat(trace.events("ClassInit").texts("className"))
        .containsExactlyInAnyOrderElementsOf(
            trace.events("ClassState").where("initialized", true).texts("className"));
  }

  @OnEachJdk
  void initsAllChangesNoSerialVersionUid(Jdk jdk) throws IOException {
    Trace trace = check(Fork.on(jdk).options("inits=all"), Serial.class);

    trace.inits(Serial.class.getName() + "$Without").single().has("hasInitializer", false);
  }

  @Test
  void excludeWinsOverInclude() {
    String options = "include=*$Top:*$B*,exclude=*Base:*Below";
    Trace trace =
        Fork.on(Jdk.current()).options(options).target(Supertypes.class).run().succeeded().trace();

    String prefix = Supertypes.class.getName() + "$";
    assertThat(trace.events("ClassInit").texts("className"))
        .containsExactly(prefix + "Top", prefix + "Bottom");
    trace.inits(prefix + "Bottom").single().has("trigger", "NEW");
  }
}
