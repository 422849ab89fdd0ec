package clagent.trace;

import clagent.classes.Loaders;
import clagent.count.Totals;
import clagent.format.InitState;
import clagent.format.Tally;
import clagent.weave.ClassFile;
import clagent.weave.InitCode;
import clagent.weave.Site;
import clagent.weave.Weaver;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedQueue;
import jdk.internal.loader.BootLoader;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstantPool;

/**
 * Does early what must not happen inside a hook. The transformer must not come to need a JDK class
 * while that class is passing through it; and a static initializer that a hook is first to need,
 * with the stack or the heap used up, would fail its class for good, for the program too.
 */
final class WarmUp {
  private WarmUp() {}

  static void run(Transformer transformer) throws ReflectiveOperationException {
    ThreadTrace thread = ThreadTrace.current();
    Hop.current(thread, "");
    Totals.SHARED.add(Tally.AGENT_NANOS, 0);
    clagent.format.Terminal.printable("");
    initialize(
        OtherAgents.Pass.class,
        Defining.class,
        Request.class,
        Initialization.class,
        Repeats.class,
        ConcurrentLinkedQueue.class,
        Tracer.class,
        InitializedClasses.class,
        Census.class,
        DefineCall.class,
        FailureText.class,
        Reason.class,
        Site.class,
        InitCode.class,
        InitState.class,
        ConstantPool.Tag.class,
        ExceptionInInitializerError.class);
    initialize(LoadCause.class.getNestMembers()); // A switch over an enum has a class of its own.
    initialize(Tracer.class.getNestMembers());
    initialize(Sink.class.getNestMembers());
    Caller.find().requester();
    initialize(ClassValue.class.getNestMembers());
    // JFR needs it for its first long event; null where there is no JFR.
    Class<?> bits = BootLoader.loadClassOrNull("jdk.jfr.internal.Bits");
    if (bits != null) {
      initialize(bits);
    }
    // JFR loads this too late for the first sweep, and a second one would hold up main.
    BootLoader.loadClassOrNull("sun.nio.ch.NativeThreadSet");
    weaveSample(transformer);
  }

  private static void initialize(Class<?>... types) {
    for (Class<?> type : types) {
      Unsafe.getUnsafe().ensureClassInitialized(type);
    }
  }

  private static void weaveSample(Transformer transformer) {
    ClassLoader agent = Objects.requireNonNull(Loaders.AGENT);
    try (InputStream in = agent.getResourceAsStream("clagent/classes/Source.class")) {
      byte[] bytes = Objects.requireNonNull(in).readAllBytes();
      Weaver.weave(new ClassFile(bytes), null, Weaver.Initializer.HOOK); // Whatever the scope.
      transformer.read(agent.getUnnamedModule(), null, "sample", null, null, bytes);
      Loaders.of((ClassLoader) null).classes.remove("sample");
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }
}
