package clagent.trace;

import clagent.AgentThread;
import clagent.Stderr;
import clagent.classes.Jdk;
import clagent.classes.Loaders;
import clagent.classes.Scope;
import clagent.hotspot.Classes;
import clagent.hotspot.HookCheck;
import clagent.hotspot.JdkHooks;
import clagent.hotspot.JvmFlags;
import clagent.weave.SerializationWeaver;
import clagent.weave.Weaver;
import java.clagent.Hook;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Puts the hooks in place, and keeps them there.
 *
 * <p>The transformer cannot retransform: one that can makes the JVM keep a copy of each class that
 * it changes, to which JDK 17 reverts after another agent's hot swap. It must also run after agents
 * such as JaCoCo, which identify a class by its bytes, so it moves behind each agent that starts.
 */
public final class Installation {
  final Tracing tracing;
  final Instrumentation own;
  final Scope scope;
  private final boolean attached;
  private final HookCheck hooks = new HookCheck();
  private final Transformer transformer;
  private final EarlyClasses early = new EarlyClasses();
  private Instrumentation host;
  private boolean guarding;

  public Installation(
      Instrumentation instrumentation, Tracing tracing, Scope scope, boolean attached) {
    this.attached = attached;
    tracing.otherAgents |= attached && (JvmFlags.has("-javaagent") || JvmFlags.has("-agent"));
    this.tracing = tracing;
    this.own = instrumentation;
    this.host = instrumentation;
    this.scope = scope;
    this.transformer = new Transformer(tracing, scope, hooks);
  }

  /** Weaves what is loaded. The hooks stay idle until activation. */
  public void weave(boolean allInitializers) throws ReflectiveOperationException {
    Thread beside =
        new AgentThread("cl-agent weaver") {
          @Override
          protected void work() {
            Weaver.prepare();
          }
        };
    beside.start();
    WarmUp.run(tracing, transformer);
    sweep();
    hooks.report();
    AgentThread.await(beside);
    if (allInitializers) {
      addInitializers();
    }
  }

  public void activate() {
    Tracer tracer = new Tracer(this);
    if (attached) {
      Hook.install(tracer); // The program runs, so a class may need its hook as soon as it has one.
      own.addTransformer(transformer);
      sweep();
      return;
    }
    own.addTransformer(transformer);
    sweep();
    if (mayHavePreloadedClasses()) {
      early.classes.addAll(PreloadedClasses.weave(own, transformer, tracing));
    }
    Hook.install(tracer);
  }

  private static boolean mayHavePreloadedClasses() {
    return Runtime.version().feature() >= 24
        && (JvmFlags.has("-XX:AOTCache=") || JvmFlags.has("-XX:SharedArchiveFile="));
  }

  private void sweep() {
    List<Class<?>> classes = new ArrayList<>();
    for (Class<?> type : own.getAllLoadedClasses()) {
      if (needsWeaving(type) && !early.classes.contains(type)) {
        classes.add(type);
      }
    }
    if (!classes.isEmpty()) {
      retransform(classes);
    }
  }

  /** From now on, weaves the early classes again whenever another agent retransforms one. */
  void guardEarlyClasses() {
    if (!guarding) {
      guarding = true;
      own.addTransformer(early, true);
    }
  }

  void follow(Instrumentation next) {
    next.addTransformer(transformer);
    host.removeTransformer(transformer);
    host = next;
  }

  private boolean needsWeaving(Class<?> type) {
    ClassLoader loader = Classes.loaderOf(type);
    if (loader == Loaders.AGENT || type.isArray() || type.isHidden() || type.isPrimitive()) {
      return false;
    } else if (!Jdk.owns(type.getModule(), loader)) {
      return ClassLoader.class.isAssignableFrom(type)
          && (!attached || Classes.isInitialized(type)) // Another may not even link.
          && Loaders.AGENT != null
          && type != Loaders.AGENT.getClass()
          && !tracing.loaders.of(loader).classes.containsKey(type.getName());
    } else if (scope.namesJdk()) {
      return own.isModifiableClass(type)
          && !tracing.loaders.of(loader).classes.containsKey(type.getName());
    }
    return JdkHooks.hooks(type);
  }

  void retransform(List<Class<?>> classes) {
    early.classes.addAll(classes);
    guardEarlyClasses();
    try {
      own.retransformClasses(classes.toArray(new Class<?>[0]));
    } catch (UnmodifiableClassException e) {
      throw new IllegalStateException(e);
    }
    if (!tracing.otherAgents) { // Each transformer costs every class a copy of its bytes.
      guarding = !own.removeTransformer(early);
    }
  }

  private void addInitializers() throws ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    for (String name : SerializationWeaver.CLASSES) {
      classes.add(Class.forName(name, false, null));
    }
    early.correctsSerialization = true;
    retransform(classes);
    if (early.corrected.size() == classes.size()) {
      transformer.addsInitializers = true;
    } else {
      Stderr.say("inits=all is off: on this JDK it would change serialVersionUIDs");
    }
  }

  /** Weaves the classes that were loaded before the agent. */
  private final class EarlyClasses implements ClassFileTransformer {
    final Set<Class<?>> classes =
        Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
    final Set<Class<?>> corrected = Collections.synchronizedSet(new HashSet<>());
    volatile boolean correctsSerialization;

    @Override
    public byte @Nullable [] transform(
        Module module,
        @Nullable ClassLoader loader,
        @Nullable String name,
        @Nullable Class<?> redefined,
        @Nullable ProtectionDomain domain,
        byte[] bytes) {
      if (redefined == null || !classes.contains(redefined)) {
        return null;
      }
      try {
        byte[] changed = null;
        if (correctsSerialization && SerializationWeaver.CLASSES.contains(redefined.getName())) {
          changed = SerializationWeaver.weave(bytes);
          corrected.add(redefined);
        }
        byte[] woven =
            transformer.transform(
                module, loader, name, redefined, domain, changed == null ? bytes : changed);
        return woven == null ? changed : woven;
      } catch (RuntimeException fault) {
        Stderr.fault(fault);
        return null;
      }
    }
  }
}
