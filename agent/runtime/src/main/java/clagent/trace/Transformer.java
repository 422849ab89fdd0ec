package clagent.trace;

import clagent.Stderr;
import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.classes.Scope;
import clagent.classfile.ClassFile;
import clagent.classfile.InitCode;
import clagent.format.LoaderKind;
import clagent.hotspot.HookCheck;
import clagent.hotspot.JdkHooks;
import clagent.weave.Weaver;
import clagent.weave.Woven;
import java.clagent.Hook;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and weaves each class on its way into the JVM. For one of the bootstrap loader it does next
 * to nothing: needing the very class that is being loaded would be a ClassCircularityError.
 */
final class Transformer implements ClassFileTransformer {
  private static final int[] NONE = {};

  private final Tracing tracing;
  private final Scope scope;
  private final HookCheck hooks;

  /** Whether to give an initializer to classes that have none. */
  volatile boolean addsInitializers;

  Transformer(Tracing tracing, Scope scope, HookCheck hooks) {
    this.hooks = hooks;
    this.tracing = tracing;
    this.scope = scope;
  }

  @Override
  public byte @Nullable [] transform(
      Module module,
      @Nullable ClassLoader loader,
      @Nullable String internalName,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (Loaders.isAgents(loader)) {
      return null;
    }
    ThreadTrace thread = tracing.thread();
    boolean muted = !Hook.isInstalled() || thread.isMuted();
    if (muted && Jdk.holdsAccessor(loader)) {
      return null; // Made for the agent's own reflection.
    }
    boolean wasBusy = thread.busy;
    thread.busy = true;
    try {
      long entered = System.nanoTime();
      Reading reading = read(module, loader, internalName, redefined, domain, bytes);
      if (redefined == null && !muted) {
        // Since the definition's hook, the JVM has done little but copy the bytes for its agents.
        boolean hooked = hand(reading, thread, Jdk.owns(module, loader));
        thread.chargeAgent(hooked && !tracing.otherAgents ? thread.chargedUntil : entered);
      }
      thread.lastWoven = tracing.otherAgents ? reading.woven() : null;
      return reading.woven();
    } catch (Throwable fault) {
      Stderr.fault(fault);
      return null;
    } finally {
      thread.busy = wasBusy;
    }
  }

  /** No transformer sees a hidden class, yet a method reference's instruction is in one. */
  static @Nullable Reading readHidden(DefineCall call, Namespace namespace) {
    try {
      ClassFile file = new ClassFile(call.bytes().array());
      return new Reading(
          namespace,
          file.name(),
          null,
          call.length(),
          false,
          file.hasInitializer(),
          null,
          new KnownClass(false, file.statics(), file.code().sites()),
          file.supertypes(),
          List.of(),
          null);
    } catch (RuntimeException malformed) {
      return null; // The JVM is about to say what is wrong with it.
    }
  }

  Reading read(
      Module module,
      @Nullable ClassLoader loader,
      @Nullable String internalName,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    boolean ofJdk = Jdk.owns(module, loader);
    Namespace namespace = tracing.loaders.of(loader);
    // Interned, it is the very string that the class will have as its name, and costs no memory.
    String name = internalName == null ? "" : internalName.replace('/', '.').intern();
    String untraced = null;
    try {
      if (readsCode(ofJdk, namespace) || (internalName != null && JdkHooks.mayHook(internalName))) {
        ClassFile file = new ClassFile(bytes);
        name = internalName == null ? file.name() : name;
        return read(file, namespace, name, ofJdk, Jdk.holdsAccessor(loader), redefined, domain);
      }
    } catch (RuntimeException refusal) {
      untraced = Weaver.explain(refusal);
      if (ofJdk && internalName != null) {
        hooks.wove(internalName, null, untraced);
      }
    }

    return new Reading(
        namespace,
        name,
        domain,
        bytes.length,
        scope.covers(name, ofJdk),
        false,
        untraced,
        null,
        NONE,
        List.of(),
        null);
  }

  private Reading read(
      ClassFile file,
      Namespace namespace,
      String name,
      boolean ofJdk,
      boolean accessor,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain) {
    boolean inScope = !accessor && scope.covers(name, ofJdk);
    KnownClass earlier = redefined == null ? null : namespace.classes.get(name);
    // A redefinition may neither add a method nor drop the one that we added.
    boolean add =
        redefined == null ? addsInitializers : earlier != null && earlier.hasAddedInitializer();
    Weaver.Initializer initializer =
        !inScope
            ? Weaver.Initializer.LEAVE
            : add ? Weaver.Initializer.HOOK_OR_ADD : Weaver.Initializer.HOOK;
    Woven woven = null;
    String untraced = null;
    String jdkName = ofJdk ? name.replace('.', '/') : null;
    try {
      woven = Weaver.weave(file, jdkName == null ? null : JdkHooks.of(jdkName), initializer);
    } catch (RuntimeException refusal) {
      untraced = Weaver.explain(refusal);
    }
    if (jdkName != null) {
      hooks.wove(jdkName, woven, untraced);
    }
    KnownClass known = null;
    List<String> inlined = List.of();
    if (readsCode(ofJdk, namespace)) {
      ClassFile.Code code = woven == null ? file.code() : woven.code();
      inlined = ofJdk && !inScope ? inlined : inScope(code.inlinedConstants());
      if (earlier != null) {
        earlier.addCode(code.sites());
      } else {
        known = new KnownClass(inScope, file.statics(), code.sites());
        known.accepted(redefined);
        boolean hooked = inScope && woven != null && (add || file.hasInitializer());
        if (hooked && !file.hasInitializer()) {
          known.addInitializer();
        }
        if (hooked && !ofJdk && redefined == null) {
          known.awaitInitializer(
              file.hasInitializer() && tracing.sink.isOpen() ? InitCode.of(file) : null);
        }
        namespace.classes.putIfAbsent(name, known);
      }
    }

    byte[] result = woven == null ? null : woven.bytes;
    return new Reading(
        namespace,
        name,
        domain,
        file.size(),
        inScope,
        file.hasInitializer(),
        untraced,
        known,
        file.supertypes(),
        inlined,
        result);
  }

  /** Any code but the bootstrap loader's asks a loader that we watch, so it may be a cause. */
  private boolean readsCode(boolean ofJdk, Namespace namespace) {
    return !ofJdk || namespace.loader.kind != LoaderKind.BOOTSTRAP || scope.namesJdk();
  }

  private List<String> inScope(List<String> classNames) {
    List<String> covered = new ArrayList<>(0);
    for (int i = 0; i < classNames.size(); i++) {
      if (scope.covers(classNames.get(i), Jdk.hasPackageOf(classNames.get(i)))) {
        covered.add(classNames.get(i));
      }
    }
    return covered;
  }

  /** Hands the reading to the definition or request that it belongs to; true for a definition. */
  private static boolean hand(Reading reading, ThreadTrace thread, boolean ofJdk) {
    if (thread.top instanceof Defining definition && definition.accept(reading)) {
      return true;
    }
    Hop hop = Hop.current(thread, reading.name());
    if (hop != null) {
      hop.request().served = reading;
    } else if (!ofJdk) {
      Defining.served(thread.tracing, reading, null);
    }
    return false;
  }
}
