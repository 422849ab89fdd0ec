package sample;

import java.util.List;
import java.util.stream.Stream;
import sample.active.DefaultMethod;
import sample.active.Handles;
import sample.active.Instructions;
import sample.active.MainClass;
import sample.active.Reflection;
import sample.active.Superclass;
import sample.findings.Churn;
import sample.findings.ClosedLoader;
import sample.findings.Contention;
import sample.findings.Cycle;
import sample.findings.Deadlock;
import sample.findings.Duplicate;
import sample.findings.Incompatible;
import sample.findings.InitFailure;
import sample.findings.Invisible;
import sample.findings.Leak;
import sample.findings.LinkageFailure;
import sample.findings.LoaderDeadlock;
import sample.findings.LostProvider;
import sample.findings.Missing;
import sample.findings.NativeLibrary;
import sample.findings.Probe;
import sample.findings.RepeatedMiss;
import sample.findings.Shadowed;
import sample.findings.SlowInit;
import sample.findings.Stall;
import sample.loading.BuiltInLoaders;
import sample.loading.Bundles;
import sample.loading.ChildFirst;
import sample.loading.ContextLoader;
import sample.loading.Delegation;
import sample.loading.FindOnce;
import sample.loading.Preparation;
import sample.loading.Uniqueness;
import sample.loading.Verification;
import sample.loading.Visibility;
import sample.passive.EmptyArray;
import sample.passive.ExplicitLoading;
import sample.passive.InheritedStatic;
import sample.passive.InlinedConstant;
import sample.passive.TypeOnly;

/** Every scenario. Bodies are lambdas because a method reference would load its class at once. */
final class Catalog {
  private Catalog() {}

  static List<Scenario> tour() {
    return Stream.of(active(), passive(), loading()).flatMap(List::stream).toList();
  }

  static List<Scenario> active() {
    return List.of(
        new Scenario(
            "instructions", "new, getstatic, putstatic, invokestatic", () -> Instructions.run()),
        new Scenario("reflection", "a class is used by its name", () -> Reflection.run()),
        new Scenario("superclass", "a parent goes before its child", () -> Superclass.run()),
        new Scenario("main-class", "the launcher starts one class", () -> MainClass.run()),
        new Scenario("method-handle", "a handle is first invoked", () -> Handles.run()),
        new Scenario("default-method", "an interface with code", () -> DefaultMethod.run()));
  }

  static List<Scenario> passive() {
    return List.of(
        new Scenario("inherited-static", "a parent's field", () -> InheritedStatic.run()),
        new Scenario("array", "an array holds no instance yet", () -> EmptyArray.run()),
        new Scenario("constant", "the compiler copied the value", () -> InlinedConstant.run()),
        new Scenario("type-only", "a class literal and a type check", () -> TypeOnly.run()),
        new Scenario("explicit", "explicit and implicit loading", () -> ExplicitLoading.run()));
  }

  static List<Scenario> loading() {
    return List.of(
        new Scenario("built-in", "bootstrap, platform and app", () -> BuiltInLoaders.run()),
        new Scenario("delegation", "a loader asks its parent first", () -> Delegation.run()),
        new Scenario("visibility", "a parent cannot see its child", () -> Visibility.run()),
        new Scenario("uniqueness", "a class is a name and a loader", () -> Uniqueness.run()),
        new Scenario("find-class", "a loader over loose class files", () -> FindOnce.run()),
        new Scenario("child-first", "an Apple that is no Apple", () -> ChildFirst.run()),
        new Scenario("verification", "loaded only to be checked", () -> Verification.run()),
        new Scenario("preparation", "a field before its assignment", () -> Preparation.run()),
        new Scenario("context-loader", "the JDK finds a plug-in", () -> ContextLoader.run()),
        new Scenario("bundles", "siblings and a hot redeploy", () -> Bundles.run()));
  }

  static List<Scenario> findings() {
    return List.of(
        new Scenario("deadlock", "two initializers wait for each other", () -> Deadlock.run()),
        new Scenario(
            "loader-deadlock", "two loaders wait for each other", () -> LoaderDeadlock.run()),
        new Scenario("stall", "an initializer holds up a thread", () -> Stall.run()),
        new Scenario("cycle", "two initializers read each other", () -> Cycle.run()),
        new Scenario("init-failure", "the first error is swallowed", () -> InitFailure.run()),
        new Scenario("linkage-failure", "a class file from the future", () -> LinkageFailure.run()),
        new Scenario("missing", "a class has moved", () -> Missing.run()),
        new Scenario("incompatible", "a method is not there", () -> Incompatible.run()),
        new Scenario("closed-loader", "code outlives its loader", () -> ClosedLoader.run()),
        new Scenario("native-library", "two loaders want one library", () -> NativeLibrary.run()),
        new Scenario("probe", "an error that is expected", () -> Probe.run()),
        new Scenario("slow-init", "a cheap call with a dear class", () -> SlowInit.run()),
        new Scenario("duplicate", "X cannot be cast to X", () -> Duplicate.run()),
        new Scenario("shadowed", "an old jar hides a new one", () -> Shadowed.run()),
        new Scenario("lost-provider", "a fat jar loses a provider", () -> LostProvider.run()),
        new Scenario("invisible", "the wrong context loader", () -> Invisible.run()),
        new Scenario("leak", "a listener outlives its deployment", () -> Leak.run()),
        new Scenario("churn", "a new class for every request", () -> Churn.run()),
        new Scenario("repeated-miss", "a failed lookup in a loop", () -> RepeatedMiss.run()),
        new Scenario("contention", "threads queue on one loader", () -> Contention.run()));
  }
}
