package clagent.trace;

import clagent.Stderr;
import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.classes.Scope;
import clagent.count.Totals;
import clagent.evidence.Outbox;
import clagent.format.LoaderKind;
import clagent.format.Tally;
import clagent.weave.ClassFile;
import clagent.weave.InitCode;
import clagent.weave.Targets;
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

  /** What was learned from one class's bytes. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Reading(
      Namespace namespace,
      String name,
      @Nullable ProtectionDomain domain,
      Sink.Bytes bytes,
      @Nullable KnownClass known,
      int[] supertypes,
      List<String> inlinedConstants,
      byte @Nullable [] woven) {}

  private final Scope scope;

  /** Whether to give an initializer to classes that have none. */
  volatile boolean addsInitializers;

  Transformer(Scope scope) {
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
    ThreadTrace thread = ThreadTrace.current();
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
        hand(reading, thread, Jdk.owns(module, loader));
        Totals.SHARED.add(Tally.AGENT_NANOS, System.nanoTime() - entered);
      }
      thread.lastWoven = OtherAgents.present ? reading.woven : null;
      return reading.woven;
    } catch (Throwable fault) {
      Stderr.fault(fault);
      return null;
    } finally {
      thread.busy = wasBusy;
    }
  }

  /** No transformer sees a hidden class, yet a method reference's instruction is in one. */
  static @Nullable Reading readHidden(DefineCall call) {
    try {
      ClassFile file = new ClassFile(call.bytes().array());
      return new Reading(
          Loaders.of(call.loader()),
          file.name(),
          null,
          new Sink.Bytes(call.length(), 0, false, file.hasInitializer(), null),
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
    Namespace namespace = Loaders.of(loader);
    // Interned, it is the very string that the class will have as its name, and costs no memory.
    String name = internalName == null ? "" : internalName.replace('/', '.').intern();
    String untraced = null;
    try {
      if (readsCode(ofJdk, namespace) || (internalName != null && Targets.mayHook(internalName))) {
        ClassFile file = new ClassFile(bytes);
        name = internalName == null ? file.name() : name;
        return read(file, namespace, name, ofJdk, Jdk.holdsAccessor(loader), redefined, domain);
      }
    } catch (RuntimeException refusal) {
      untraced = Weaver.explain(refusal);
    }
    Sink.Bytes read = new Sink.Bytes(bytes.length, 0, scope.covers(name, ofJdk), false, untraced);
    return new Reading(namespace, name, domain, read, null, NONE, List.of(), null);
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
        redefined == null ? addsInitializers : earlier != null && earlier.addedInitializer;
    Weaver.Initializer initializer =
        !inScope
            ? Weaver.Initializer.LEAVE
            : add ? Weaver.Initializer.HOOK_OR_ADD : Weaver.Initializer.HOOK;
    Woven woven = null;
    String untraced = null;
    try {
      woven = Weaver.weave(file, ofJdk ? name.replace('.', '/') : null, initializer);
    } catch (RuntimeException refusal) {
      untraced = Weaver.explain(refusal);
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
        known.type = redefined;
        boolean hooked = inScope && woven != null && (add || file.hasInitializer());
        known.addedInitializer = hooked && !file.hasInitializer();
        known.awaitsHook = hooked && !ofJdk && redefined == null;
        if (known.awaitsHook && file.hasInitializer() && Outbox.isOpen()) {
          known.initCode = InitCode.of(file);
        }
        namespace.classes.putIfAbsent(name, known);
      }
    }
    Sink.Bytes read = new Sink.Bytes(file.size(), 0, inScope, file.hasInitializer(), untraced);
    byte[] result = woven == null ? null : woven.bytes;
    return new Reading(namespace, name, domain, read, known, file.supertypes(), inlined, result);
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

  /** Hands the reading to the definition or request that it belongs to. */
  private static void hand(Reading reading, ThreadTrace thread, boolean ofJdk) {
    if (thread.top instanceof Defining definition && definition.accept(reading)) {
      return;
    }
    Hop hop = Hop.current(thread, reading.name);
    if (hop != null) {
      hop.request().served = reading;
    } else if (!ofJdk) {
      Defining.served(reading, null);
    }
  }
}
