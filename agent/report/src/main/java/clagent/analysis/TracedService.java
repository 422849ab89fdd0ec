package clagent.analysis;

import clagent.format.LookupOutcome;
import clagent.format.event.LoaderRef;
import clagent.format.event.ServiceProvider;
import clagent.format.event.ServiceProvider.Standing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The providers of one service, as one loader has them.
 *
 * @param listed in the order of the path
 * @param unlisted those that a merged jar holds and no services file names
 */
public record TracedService(
    String name, LoaderRef loader, List<Provider> listed, List<Provider> unlisted) {

  /** A provider, its jar or else that of its services file, and whether a search came to it. */
  public record Provider(String className, String source, boolean reached) {
    @Override
    public String toString() {
      return className + " in " + Names.shortSource(source);
    }
  }

  public static List<TracedService> in(Trace trace) {
    return Groups.of(
            trace.facts(ServiceProvider.class).stream(),
            one -> List.of(one.service(), one.loader().id()))
        .map(TracedService::of)
        .toList();
  }

  /** The path of its services files. */
  public String file() {
    return LookupOutcome.SERVICES + name;
  }

  public List<Provider> reached() {
    return listed.stream().filter(Provider::reached).toList();
  }

  /** A search shows the loader's real order, and files that the agent did not find. */
  private static TracedService of(List<ServiceProvider> facts) {
    Map<String, Provider> byName = new LinkedHashMap<>();
    List<Provider> unlisted = new ArrayList<>();
    for (Standing standing : List.of(Standing.REACHED, Standing.LISTED, Standing.UNLISTED)) {
      for (ServiceProvider fact : facts) {
        Provider provider =
            new Provider(fact.provider(), fact.source(), standing == Standing.REACHED);
        if (fact.standing() == standing
            && byName.putIfAbsent(fact.provider(), provider) == null
            && standing == Standing.UNLISTED) {
          unlisted.add(provider);
        }
      }
    }
    unlisted.forEach(provider -> byName.remove(provider.className()));
    return new TracedService(
        facts.get(0).service(), facts.get(0).loader(), List.copyOf(byName.values()), unlisted);
  }
}
