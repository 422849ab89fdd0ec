package clagent.trace;

import clagent.classes.Fields;
import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.classes.Source;
import clagent.count.Totals;
import clagent.format.Cause;
import clagent.format.SourceKind;
import clagent.format.Tally;
import clagent.jars.Jars;
import org.jspecify.annotations.Nullable;

/** One definition of a class. The transformer, which runs inside it, adds what the bytes say. */
final class Defining extends OpenCall {
  private final DefineCall call;
  private final Namespace namespace;
  private final @Nullable Hop hop;
  private @Nullable String requester;
  private long checksum;
  private @Nullable Object timing;
  private long started;
  private Transformer.@Nullable Reading reading;

  Defining(ThreadTrace thread, DefineCall call) {
    super(thread);
    this.call = call;
    this.namespace = Loaders.of(call.loader());
    this.hop = hopFor(call.name());
  }

  @Override
  void begin() {
    long entered = System.nanoTime();
    requester =
        hop != null
            ? hop.request().requester()
            : Caller.LONG.walk(Caller.pastLoaders()).requester();
    checksum = call.checksum();
    reading = call.hidden() ? Transformer.readHidden(call) : null;
    timing = Sink.current().begin(Sink.Kind.DEFINE);
    started = System.nanoTime();
    Totals.SHARED.add(Tally.AGENT_NANOS, started - entered);
  }

  /** Takes what the transformer read, if it is this definition's. */
  boolean accept(Transformer.Reading read) {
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
    Totals.SHARED.defineTime.record(System.nanoTime() - started);
    Class<?> type = (Class<?>) result;
    Sink.Bytes read = reading == null ? null : reading.bytes();
    Sink.Bytes bytes =
        read == null
            ? new Sink.Bytes(call.length(), checksum, false, false, null)
            : new Sink.Bytes(
                call.length(), checksum, read.inScope(), read.hasInitializer(), read.untraced());
    if (type == null && reading != null && reading.known() != null) {
      namespace.classes.remove(reading.name(), reading.known());
    } else if (type != null && hop != null) {
      hop.request().defined = true;
    }
    report(
        timing,
        new Sink.Definition(
            type == null ? name() : type.getName(),
            namespace.loader,
            call.generated() ? Source.GENERATED : namespace.sourceOf(call.domain()),
            bytes,
            call.hidden(),
            hop != null,
            hop != null ? null : requester,
            FailureText.chain(thrown)),
        reading,
        type);
    return null;
  }

  /** Reports a definition that passed no hook: one by the bootstrap loader, CDS or native code. */
  static void served(Transformer.Reading reading, @Nullable Class<?> type) {
    Source source =
        type != null && Jdk.owns(type)
            ? new Source("jrt:/" + type.getModule().getName(), SourceKind.RUNTIME)
            : reading.namespace().sourceOf(reading.domain());
    report(
        null,
        new Sink.Definition(
            reading.name(),
            reading.namespace().loader,
            source,
            reading.bytes(),
            false,
            type != null,
            null,
            null),
        reading,
        type);
  }

  private static void report(
      @Nullable Object timing,
      Sink.Definition definition,
      Transformer.@Nullable Reading reading,
      @Nullable Class<?> type) {
    Sink.current().defined(timing, definition);
    if (definition.failure() != null) {
      Totals.SHARED.increment(Tally.FAILED_DEFINITIONS);
      return;
    }
    Totals.SHARED.increment(Tally.DEFINITIONS);
    Totals.SHARED.add(Tally.BYTES_DEFINED, definition.bytes().size());
    if (definition.hidden()) {
      Totals.SHARED.increment(Tally.HIDDEN_DEFINITIONS);
    } else if (definition.bytes().untraced() != null) {
      Totals.SHARED.increment(Tally.UNTRACED_CLASSES);
    }
    if (!definition.hidden()) {
      Jars.defined(definition.loader(), definition.className(), definition.source());
    }
    if (reading == null) {
      return;
    }
    if (type != null && reading.known() != null) {
      reading.known().definedUnaskedAt = definition.requested() ? 0 : System.nanoTime();
      keep(reading.known(), type, reading.namespace());
    }
    for (String inlined : reading.inlinedConstants()) {
      Totals.SHARED.references(Cause.CONSTANT).increment();
      Sink.current().passive(inlined, definition.loader(), Cause.CONSTANT, definition.className());
    }
  }

  private static void keep(KnownClass known, Class<?> type, Namespace namespace) {
    if (type.isHidden()) {
      known.describesHidden(type);
    } else {
      known.type = type;
      namespace.classes.putIfAbsent(
          type.getName(), known); // A racing duplicate may have won there.
      namespace.loader.idleSeconds = 0;
    }
    Class<?> superclass = type.getSuperclass();
    if (superclass != null && superclass != Object.class && !Fields.isInitialized(superclass)) {
      KnownClass parent = KnownClass.of(superclass);
      if (parent != null) {
        parent.hasSubclass = true;
      }
    }
  }

  /** A loader may pass no name; within a request, it is then defining the one asked for. */
  private @Nullable Hop hopFor(@Nullable String name) {
    return name != null ? Hop.current(thread, name) : parent == null ? null : parent.hop();
  }
}
