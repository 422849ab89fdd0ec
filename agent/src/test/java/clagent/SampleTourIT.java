package clagent;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Event;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;

/** One run of the whole tour holds what each scenario tells its reader to look for. */
class SampleTourIT {
  private static final String PEAR = "sample.loose.Pear";

  private static Exit tour(Jdk jdk) {
    return Fork.on(jdk).sample().runOnce().succeeded();
  }

  private static Event init(Trace trace, String name, String trigger) {
    return trace.inits("sample." + name).single().has("trigger", trigger);
  }

  private static Event load(Trace trace, String name) {
    return trace.loads("sample." + name).single();
  }

  private static void assertPassive(Trace trace, String name, String kind) {
    trace.passives("sample.passive." + name).single().has("kind", kind);
    assertThat(trace.state("sample.passive." + name)).isEqualTo("NOT_INITIALIZED");
  }

  @OnEachJdk
  void itPrintsWhatItPrintsUntracedOnAnyJdk(Jdk jdk) {
    Exit plain = Fork.on(Jdk.current()).untraced().sample().runOnce().succeeded();

    assertThat(tour(jdk).out()).isEqualTo(plain.out());
    assertThat(tour(jdk).programErr()).isEmpty();
    assertThat(tour(jdk).trace().total("AGENT_ERRORS")).isZero();
    assertThat(tour(jdk).trace().events("ClassInit").where("scenario", 0)).isEmpty();
  }

  @OnEachJdk
  void theSixActiveScenariosHaveTheirTriggers(Jdk jdk) {
    Trace trace = tour(jdk).trace();

    init(trace, "active.Instructions$Created", "NEW").mentions("requester", "Instructions.run");
    init(trace, "active.Instructions$Read", "GET_STATIC");
    init(trace, "active.Instructions$Written", "PUT_STATIC");
    init(trace, "active.Instructions$Called", "INVOKE_STATIC");
    init(trace, "active.Reflection$Named", "REFLECTION").mentions("requester", "Reflection.run");
    init(trace, "active.Reflection$Constructed", "REFLECTION")
        .mentions("requester", "Reflection.run");
    init(trace, "active.Superclass$Parent", "SUPERCLASS").mentions("onBehalfOf", "$Child");
    init(trace, "Tour", "MAIN_CLASS");
    init(trace, "active.Handles$Target", "METHOD_HANDLE");
    init(trace, "active.DefaultMethod$WithDefault", "DEFAULT_METHOD_INTERFACE");
    assertThat(trace.state("sample.active.DefaultMethod$Plain")).isEqualTo("NOT_INITIALIZED");
  }

  @OnEachJdk
  void thePassiveScenariosHaveTheirKinds(Jdk jdk) {
    Trace trace = tour(jdk).trace();

    assertPassive(trace, "InheritedStatic$Child", "INHERITED_STATIC");
    init(trace, "passive.InheritedStatic$Parent", "GET_STATIC");
    assertPassive(trace, "EmptyArray$Element", "ARRAY");
    assertPassive(trace, "TypeOnly$Literal", "CLASS_LITERAL");
    assertPassive(trace, "TypeOnly$Checked", "TYPE_CHECK");
    trace
        .events("PassiveReference")
        .where("kind", "CONSTANT")
        .single()
        .has("className", "sample.passive.Constants")
        .mentions("requester", "InlinedConstant");
    assertThat(trace.loads("sample.passive.Constants")).isEmpty();
  }

  @OnEachJdk
  void explicitLoadingIsToldFromImplicitAndFromVerification(Jdk jdk) {
    Trace trace = tour(jdk).trace();

    assertPassive(trace, "ExplicitLoading$Asked", "EXPLICIT_LOAD");
    assertPassive(trace, "ExplicitLoading$Named", "EXPLICIT_LOAD");
    load(trace, "passive.ExplicitLoading$Implied").has("cause", "NEW");
    load(trace, "loading.Verification$Dog").has("cause", "LINKING");
    assertThat(trace.state("sample.loading.Verification$Dog")).isEqualTo("NOT_INITIALIZED");
  }

  @OnEachJdk
  void eachBuiltInLoaderDefinesItsShare(Jdk jdk) {
    Trace trace = tour(jdk).trace();

    trace.loads("java.util.zip.Adler32").single().has("definingLoader", "bootstrap");
    trace.loads("java.sql.Ref").single().has("definingLoader", "platform");
    load(trace, "loading.BuiltInLoaders$Ours").has("definingLoader", "app");
    trace
        .definitions("sample.loading.BuiltInLoaders$Ours")
        .single()
        .mentions("source", "sample-app.jar");
  }

  @OnEachJdk
  void delegationDecidesVisibilityAndUniqueness(Jdk jdk) {
    Trace trace = tour(jdk).trace();

    load(trace, "loading.Delegation$Shared")
        .has("delegationPath", "polite > app > platform > bootstrap")
        .has("definingDepth", 1);
    load(trace, "loading.Visibility$Ours")
        .has("delegationPath", "platform > bootstrap")
        .has("outcome", "NOT_FOUND");
    assertThat(trace.loads("sample.loading.Uniqueness$Common").texts("outcome"))
        .containsExactly("DEFINED", "ALREADY_LOADED");
    assertThat(trace.definitions(PEAR).texts("loader")).containsExactly("left", "right", "loose");
  }

  @OnEachJdk
  void aRepeatedForNameFindsOnce(Jdk jdk) {
    Trace trace = tour(jdk).trace();

    trace.loads(PEAR).where("initiatingLoader", "loose").single().has("cause", "REFLECTION");
    trace.searches(PEAR).where("loader", "loose").single().has("found", true);
    trace.definitions(PEAR).where("loader", "loose").single().has("sourceKind", "DIRECTORY");
  }

  @OnEachJdk
  void aChildFirstLoaderMakesASecondApple(Jdk jdk) {
    Trace trace = tour(jdk).trace();

    assertThat(tour(jdk).out()).contains("instanceof Apple: false");
    assertThat(trace.definitions("sample.loading.Apple").texts("loader"))
        .containsExactly("child-first", "app");
    trace.loads("sample.loading.Apple").first().has("delegationDepth", 0);
  }

  @OnEachJdk
  void aPreparedFieldIsReadWithinOneInitialization(Jdk jdk) {
    assertThat(tour(jdk).out()).contains("during initialization: 0", "afterwards: 100");
    init(tour(jdk).trace(), "loading.Preparation$Settings", "GET_STATIC");
  }

  @OnEachJdk
  void aServiceIsAskedOfTheContextLoader(Jdk jdk) {
    load(tour(jdk).trace(), "loose.Plugin")
        .has("initiatingLoader", "plugins")
        .mentions("requester", "ContextLoader.find");
  }

  @OnEachJdk
  void aBundleHopsToItsSiblingAndIsUnloadedOnceReplaced(Jdk jdk) {
    Trace trace = tour(jdk).trace();

    assertThat(trace.loads("sample.loose.Prices").texts("delegationPath"))
        .containsExactly("shop-v1 > prices", "shop-v2 > prices");
    assertThat(tour(jdk).out()).contains("unloaded: true");
    assertThat(trace.events("Loader").where("loader", "shop-v1").texts("change"))
        .containsExactly("CREATED", "COLLECTED");
    assertThat(trace.state("sample.loose.Shop")).isEqualTo("INITIALIZED");
  }
}
