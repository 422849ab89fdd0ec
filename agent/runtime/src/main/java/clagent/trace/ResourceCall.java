package clagent.trace;

import clagent.classes.Namespace;
import clagent.classes.RepeatedLookup;
import clagent.classes.Source;
import clagent.format.LookupOutcome;
import clagent.format.event.ResourceLookup;
import java.net.URL;
import org.jspecify.annotations.Nullable;

/** One lookup of a resource, however many loaders and overloads it passes. */
class ResourceCall extends OpenCall {
  final Namespace namespace;
  final String name;
  final @Nullable RepeatedLookup earlier;
  final long started = System.nanoTime();
  private final boolean all;

  /** What getResource returned beneath getResourceAsStream, whose stream does not tell. */
  private @Nullable URL beneath;

  ResourceCall(ThreadTrace thread, Namespace namespace, String name, boolean all) {
    super(thread);
    this.namespace = namespace;
    this.name = name;
    this.all = all;
    this.earlier = namespace.lookups.get(name);
  }

  static @Nullable OpenCall open(ThreadTrace thread, ClassLoader loader, String name, boolean all) {
    if (thread.top instanceof Beneath) {
      return null;
    } else if (thread.top instanceof ResourceCall outer && outer.name.equals(name)) {
      return outer.earlier == null && !outer.all ? new Beneath(thread, outer) : null;
    } else if (thread.top != null && thread.top.hop() != null && isClassFile(name)) {
      return null; // A loader that reads its classes as resources; the request tells of that.
    }
    return new ResourceCall(thread, thread.tracing.loaders.of(loader), name, all);
  }

  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    // Scanners read thousands of class files, each once.
    if (thrown != null || (result != null && isClassFile(name))) {
      return null;
    }
    beneath = result instanceof URL url ? url : beneath;
    return count(
        all
            ? LookupOutcome.ALL_COPIES
            : result == null ? LookupOutcome.NOT_FOUND : LookupOutcome.FOUND);
  }

  /** Records the first lookup with this outcome, and counts the others. */
  final @Nullable Object count(LookupOutcome outcome) {
    long end = System.nanoTime();
    RepeatedLookup same = earlier == null ? null : earlier.with(outcome);
    if (same != null) {
      tracing.repeats.add(same, end - started);
      return null;
    } else if (!tracing.sink.isOpen() || !tracing.repeats.admits(name, outcome, namespace.loader)) {
      return null;
    }
    String source = beneath == null ? null : Source.holding(name, beneath).text();
    RepeatedLookup next = new RepeatedLookup(name, namespace.loader, outcome, source, earlier);
    if (earlier == null
        ? namespace.lookups.putIfAbsent(name, next) == null
        : namespace.lookups.replace(name, earlier, next)) {
      tracing.repeats.fold(next);
      if (outcome != LookupOutcome.NOT_FOUND && outcome != LookupOutcome.NO_PROVIDER) {
        tracing.jars.findCopies(namespace, name, outcome == LookupOutcome.PROVIDERS);
      }
    }
    ResourceLookup first =
        new ResourceLookup(
            name,
            namespace.loader.ref,
            outcome,
            source,
            Caller.find().requester(),
            1,
            null,
            end - started);
    Object event = tracing.sink.end(first, started, end, tracing.sink.begin(ResourceLookup.class));
    thread.chargeAgent(end);
    return event;
  }

  private static boolean isClassFile(String name) {
    return name.endsWith(".class");
  }

  private static final class Beneath extends OpenCall {
    private final ResourceCall outer;

    Beneath(ThreadTrace thread, ResourceCall outer) {
      super(thread);
      this.outer = outer;
    }

    @Override
    @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
      outer.beneath = result instanceof URL url ? url : null;
      return null;
    }
  }
}
