package clagent.trace;

import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.classfile.ClassFile;
import clagent.classfile.InitCode;
import clagent.classfile.Site;
import clagent.errors.Role;
import clagent.format.Cause;
import clagent.format.InitState;
import clagent.format.LookupOutcome;
import clagent.format.Outcome;
import clagent.format.Secrets;
import clagent.format.Terminal;
import clagent.format.event.ErrorFate;
import clagent.hotspot.Classes;
import clagent.weave.Weaver;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Does early what must not happen inside a hook. The transformer must not come to need a JDK class
 * while that class is passing through it; and a static initializer that a hook is first to need,
 * with the stack or the heap used up, would fail its class for good, for the program too.
 */
final class WarmUp {
  private WarmUp() {}

  static void run(Tracing tracing, Transformer transformer) {
    Hop.current(tracing.thread(), "");
    tracing.thread().chargeAgent(System.nanoTime());
    Terminal.printable(Secrets.removeFrom(""));
    // Their first calls link a VarHandle, which takes metaspace.
    new AtomicBoolean().compareAndSet(false, true);
    new AtomicReference<>().compareAndSet(null, "");
    Classes.initialize(
        OtherAgents.Pass.class,
        Defining.class,
        Request.class,
        Initialization.class,
        ConcurrentLinkedQueue.class,
        Tracer.class,
        InitializedClasses.class,
        DefineCall.class,
        FailureText.class,
        Failures.class,
        Role.class,
        ErrorFate.Ended.class,
        Reason.class,
        Resolution.class,
        Site.class,
        InitCode.class,
        InitState.class,
        Cause.class,
        Outcome.class,
        LookupOutcome.class,
        ExceptionInInitializerError.class);
    Classes.initialize(
        LoadCause.class.getNestMembers()); // A switch over an enum has a class of its own.
    Classes.initialize(Tracer.class.getNestMembers());
    Classes.initialize(KnownClass.class.getNestMembers());
    Classes.initialize(ClassValue.class.getNestMembers());
    Caller.find().requester();
    weaveSample(tracing, transformer);
  }

  private static void weaveSample(Tracing tracing, Transformer transformer) {
    ClassLoader agent = Objects.requireNonNull(Loaders.AGENT);
    try (InputStream in = agent.getResourceAsStream("clagent/classes/Source.class")) {
      byte[] bytes = Objects.requireNonNull(in).readAllBytes();
      Weaver.weave(new ClassFile(bytes), null, Weaver.Initializer.HOOK); // Whatever the scope.
      new ClassFile(bytes).name(); // Decoding a name needs more of the JDK in each release.
      transformer.read(agent.getUnnamedModule(), null, "sample", null, null, bytes);
      tracing.loaders.of((ClassLoader) null).classes.remove("sample");
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }
}
