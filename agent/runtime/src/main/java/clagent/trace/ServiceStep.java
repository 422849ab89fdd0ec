package clagent.trace;

import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.classes.RepeatedLookup;
import clagent.format.LookupOutcome;
import clagent.format.event.ServiceProvider;
import clagent.hotspot.Classes;
import clagent.hotspot.ServiceFields;
import org.jspecify.annotations.Nullable;

/** A ServiceLoader's way to its next provider on the class path. Each first step is one lookup. */
final class ServiceStep extends ResourceCall {
  private final boolean first;

  private ServiceStep(ThreadTrace thread, Namespace namespace, Class<?> service, boolean first) {
    super(thread, namespace, LookupOutcome.SERVICES.concat(service.getName()), true);
    this.first = first;
  }

  static @Nullable OpenCall open(ThreadTrace thread, Object search) {
    Class<?> service = ServiceFields.serviceOf(search);
    ClassLoader loader = ServiceFields.loaderOf(search);
    return service == null
            || loader == null
            || Loaders.isPlatform(loader)
            || Loaders.isAgents(loader)
        ? null
        : new ServiceStep(
            thread, thread.tracing.loaders.of(loader), service, !ServiceFields.hasBegun(search));
  }

  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    boolean named = result != null || thrown != null;
    Object event =
        first ? count(named ? LookupOutcome.PROVIDERS : LookupOutcome.NO_PROVIDER) : null;
    RepeatedLookup any = named || !first ? namespace.lookups.get(name) : null;
    RepeatedLookup lookup = any == null ? null : any.with(LookupOutcome.PROVIDERS);
    if (lookup == null) {
      return event;
    } else if (!first) {
      lookup.nanos.add(System.nanoTime() - started);
    }
    if (result instanceof Class<?> provider && lookup.reach(provider.getName())) {
      tracing.sink.add(
          new ServiceProvider(
              name.substring(LookupOutcome.SERVICES.length()),
              namespace.loader.ref,
              provider.getName(),
              ServiceProvider.Standing.REACHED,
              tracing.loaders.of(provider).sourceOf(Classes.domainOf(provider)).text()));
    }
    return event;
  }
}
