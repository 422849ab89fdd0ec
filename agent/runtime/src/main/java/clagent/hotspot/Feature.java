package clagent.hotspot;

import clagent.Stderr;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What the agent can do only while some internal of the JDK is as it expects. */
@SuppressWarnings("ImmutableEnumChecker") // Facts about the one JVM that we run in.
public enum Feature {
  TRACING("tracing"),
  REQUESTS("requests to loaders"),
  SEARCHES("loaders' own searches"),
  RESOURCES("lookups of resources"),
  SERVICES("the providers that a ServiceLoader comes to"),
  DEFINITIONS("the times, checksums and failures of definitions, and hidden classes"),
  FOR_NAME("what Class.forName is after"),
  REFLECTION("the triggers of reflection and method handles"),
  LOADER_ORIGINS("where loaders are made"),
  OTHER_AGENTS("following other agents' transformers"),
  ERRORS("errors of loading and linking, and what became of them"),
  LIBRARY_OWNERS("which loader owns a native library"),
  LOADER_DETAILS("the names and parents of loaders"),
  INDIRECT_TRIGGERS("the triggers of supertypes and inherited members"),
  MAIN_CLASS("the trigger of the main class"),
  FAILURE_DETAILS("the messages and origins of the program's own exceptions"),
  EARLY_READS("the fields that a cycle reads too early"),
  JAR_PATHS("the jars on loaders' paths"),
  THREAD_WAITS("what threads wait for"),
  VIRTUAL_THREAD_WAITS("what virtual threads wait for"),
  JVM_COUNTERS("the JVM's pauses and counts"),
  JVM_FLAGS("allowing for other agents, archives and collectors"),
  LAST_EXIT_HOOK("tracing to the end of the program's shutdown hooks");

  /** For a sentence: "off on this JVM: ...". */
  public final String what;

  private final AtomicReference<@Nullable String> failure = new AtomicReference<>();

  Feature(String what) {
    this.what = what;
  }

  public boolean isOn() {
    return failure.get() == null;
  }

  /** The check that failed; null while the feature is on. */
  public @Nullable String failure() {
    return failure.get();
  }

  /** Says so the first time. The agent's own thread puts it in the recording. */
  public void turnOff(String reason) {
    if (failure.compareAndSet(null, reason)) {
      Stderr.say("off on this JVM: " + what + " (" + reason + ")");
    }
  }

  /** The same for what the JVM brings about on purpose, which the recording alone should tell. */
  void turnOffQuietly(String reason) {
    failure.compareAndSet(null, reason);
  }
}
