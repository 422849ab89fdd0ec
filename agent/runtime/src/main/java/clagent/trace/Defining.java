package clagent.trace;

import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classes.Namespace;
import clagent.classes.Source;
import clagent.count.Totals;
import clagent.format.Cause;
import clagent.format.SourceKind;
import clagent.format.Tally;
import clagent.format.event.ClassDefine;
import clagent.format.event.PassiveReference;
import clagent.hotspot.Classes;
import org.jspecify.annotations.Nullable;

/** One definition of a class. The transformer, which runs inside it, adds what the bytes say. */
final class Defining extends OpenCall {
  private final DefineCall call;
  private final Namespace namespace;
  private final @Nullable Hop hop;
  private @Nullable String requester;
  private long checksum;
  private @Nullable Object begun;
  private long started;
  private @Nullable Reading reading;

  Defining(ThreadTrace thread, DefineCall call) {
    super(thread);
    this.call = call;
    this.namespace = tracing.loaders.of(call.loader());
    this.hop = hopFor(call.name());
  }

  @Override
  void begin() {
    long entered = System.nanoTime();
    requester =
        hop != null && !hop.request().isRepeat()
            ? hop.request().requester()
            : Caller.LONG.walk(Caller.pastLoaders()).requester();
    checksum = call.checksum();
    reading = call.hidden() ? Transformer.readHidden(call, namespace) : null;
    begun = tracing.sink.begin(ClassDefine.class);
    thread.chargeAgent(entered);
    started = System.nanoTime();
  }

  /** Takes what the transformer read, if it is this definition's. */
  boolean accept(Reading read) {
    boolean mine =
        reading == null
            && read.namespace() == namespace
            && (call.name() == null || call.name().equals(read.name()));
    if (mine) {
      reading = read;
    }
    return mine;
  }

  String name() {
    return call.name() != null ? call.name() : reading != null ? reading.name() : "";
  }

  boolean isRequested() {
    return hop != null;
  }

  @Nullable String requester() {
    return requester;
  }

  boolean hasSupertype(String name) {
    for (int supertype : reading == null ? new int[0] : reading.supertypes()) {
      if (supertype == name.hashCode()) {
        return true;
      }
    }
    return false;
  }

  /** What is known of a hidden class whose initializer runs before its definition returns. */
  static @Nullable KnownClass ofHidden(Class<?> type, ThreadTrace thread) {
    for (OpenCall span = thread.top; span != null; span = span.parent) {
      if (span instanceof Defining open
          && open.reading != null
          && type.getName().startsWith(open.name() + "/")) {
        return open.reading.known();
      }
    }
    return null;
  }

  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    long end = System.nanoTime();
    tracing.totals.defineTime.record(end - started);
    Class<?> type = (Class<?>) result;
    Reading read = reading;
    if (type == null && read != null && read.known() != null) {
      namespace.classes.remove(read.name(), read.known());
    } else if (type != null && hop != null) {
      hop.request().defined = true;
      hop.returned(type);
    }
    Source source = call.generated() ? Source.GENERATED : namespace.sourceOf(call.domain());
    ClassDefine definition =
        new ClassDefine(
            type == null ? name() : type.getName(),
            namespace.loader.ref,
            source.text(),
            source.kind(),
            call.length(),
            checksum,
            call.hidden(),
            read != null && read.inScope(),
            read != null && read.hasInitializer(),
            hop != null,
            hop != null && thrown == null ? null : requester,
            read == null ? null : read.untraced(),
            FailureText.chain(thrown));
    Object event = tracing.sink.end(definition, started, end, begun);
    count(tracing, definition, namespace, source);
    if (read != null && thrown == null) {
      keep(tracing, definition, read, type);
    }
    thread.chargeAgent(end);
    return event;
  }

  /** Reports a definition that passed no hook: one by the bootstrap loader, CDS or native code. */
  static void served(Tracing tracing, Reading read, @Nullable Class<?> type) {
    Namespace namespace = read.namespace();
    Source source =
        type != null && Jdk.owns(type)
            ? new Source("jrt:/" + type.getModule().getName(), SourceKind.RUNTIME)
            : namespace.sourceOf(read.domain());
    ClassDefine definition =
        new ClassDefine(
            read.name(),
            namespace.loader.ref,
            source.text(),
            source.kind(),
            read.size(),
            0,
            false,
            read.inScope(),
            read.hasInitializer(),
            type != null,
            null,
            read.untraced(),
            null);
    tracing.sink.add(definition);
    count(tracing, definition, namespace, source);
    keep(tracing, definition, read, type);
  }

  private static void count(
      Tracing tracing, ClassDefine definition, Namespace namespace, Source source) {
    Totals totals = tracing.totals;
    if (definition.failure() != null) {
      totals.increment(Tally.FAILED_DEFINITIONS);
      return;
    }
    totals.increment(Tally.DEFINITIONS);
    totals.add(Tally.BYTES_DEFINED, definition.size());
    tracing.loaders.defined(
        namespace.loader, definition.size(), source.text(), definition.requested());
    if (definition.hidden()) {
      totals.increment(Tally.HIDDEN_DEFINITIONS);
    } else {
      totals.add(Tally.UNTRACED_CLASSES, definition.untraced() == null ? 0 : 1);
      tracing.jars.defined(namespace, definition.className(), source);
    }
  }

  private static void keep(
      Tracing tracing, ClassDefine definition, Reading read, @Nullable Class<?> type) {
    KnownClass known = read.known();
    if (type != null && known != null) {
      if (!definition.requested()) {
        known.definedUnasked();
      }
      tracing.loaders.keep(known, type);
      Class<?> superclass = type.getSuperclass();
      boolean matters =
          superclass != null && superclass != Object.class && !Classes.isInitialized(superclass);
      KnownClass parent = superclass != null && matters ? tracing.loaders.known(superclass) : null;
      if (parent != null) {
        parent.noteSubclass();
      }
    }
    for (String inlined : read.inlinedConstants()) {
      tracing.totals.references(Cause.CONSTANT).increment();
      tracing.sink.add(
          new PassiveReference(
              inlined, definition.loader(), Cause.CONSTANT, definition.className()));
    }
  }

  /**
   * A loader may pass no name; within a request, it is then defining the one asked for. A module
   * system may have another loader define it without calling that one's loadClass.
   */
  private @Nullable Hop hopFor(@Nullable String name) {
    Hop open = parent == null ? null : parent.hop();
    return open == null
        ? null
        : Hop.reaching(thread, name != null ? name : open.request().name, namespace.loader);
  }
}
