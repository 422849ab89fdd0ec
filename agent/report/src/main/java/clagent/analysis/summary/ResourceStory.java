package clagent.analysis.summary;

import clagent.analysis.Groups;
import clagent.analysis.Trace;
import clagent.analysis.TracedService;
import clagent.analysis.finding.Finding;
import clagent.format.Glob;
import clagent.format.LookupOutcome;
import clagent.format.Places;
import clagent.format.event.LoaderRef;
import clagent.format.event.Occurrence;
import clagent.format.event.ResourceCopy;
import clagent.format.event.ResourceLookup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What came of asking one loader for one resource.
 *
 * @param copies those on the paths of the loader and its ancestors, parents first
 * @param providers for a services file, those that it and its copies list
 */
public record ResourceStory(
    String resource,
    String loader,
    List<Lookups> lookups,
    List<Copy> copies,
    List<TracedService.Provider> providers) {

  /**
   * The lookups with one outcome, and who made the first.
   *
   * @param source for FOUND, the copy that won, where that is known
   */
  public record Lookups(
      LookupOutcome outcome,
      @Nullable String source,
      long count,
      long totalNanos,
      @Nullable String requester,
      String thread,
      List<String> stack) {}

  /** The checksum is -1 where the copy was not read. */
  public record Copy(String source, long checksum) {}

  /** The stories of a path, or of the paths that end in a name; with a star, a glob. */
  public static List<ResourceStory> matching(String typed, Trace trace) {
    String path = typed.strip().replaceFirst("^(classpath\\*?:)?/?", "");
    Glob whole = new Glob(path);
    Glob ending = new Glob("*/" + path);
    List<Occurrence<ResourceLookup>> all = trace.occurrences(ResourceLookup.class);
    Predicate<String> wanted =
        all.stream().anyMatch(one -> one.fact().resource().equals(path))
            ? path::equals
            : name -> whole.matches(name) || ending.matches(name);
    Map<String, List<ResourceCopy>> copies =
        trace.facts(ResourceCopy.class).stream()
            .collect(Collectors.groupingBy(copy -> key(copy.loader(), copy.resource())));
    Map<String, List<TracedService.Provider>> providers = new HashMap<>();
    TracedService.in(trace)
        .forEach(service -> providers.put(key(service.loader(), service.file()), service.listed()));
    return Groups.of(
            all.stream().filter(one -> wanted.test(one.fact().resource())),
            one -> key(one.fact().loader(), one.fact().resource()))
        .map(
            same -> {
              ResourceLookup first = same.get(0).fact();
              String key = key(first.loader(), first.resource());
              return new ResourceStory(
                  first.resource(),
                  first.loader().name(),
                  Groups.of(same.stream(), one -> one.fact().outcome())
                      .map(ResourceStory::lookups)
                      .toList(),
                  copies.getOrDefault(key, List.of()).stream()
                      .map(copy -> new Copy(copy.source(), copy.checksum()))
                      .distinct()
                      .toList(),
                  providers.getOrDefault(key, List.of()));
            })
        .toList();
  }

  /** Whether a finding is about this resource. */
  public boolean isIn(Finding finding) {
    return finding.evidence().get("resources") instanceof List<?> named && named.contains(resource);
  }

  private static String key(LoaderRef loader, String resource) {
    return loader.id() + " " + resource;
  }

  private static Lookups lookups(List<Occurrence<ResourceLookup>> same) {
    Occurrence<ResourceLookup> first = same.get(0);
    return new Lookups(
        first.fact().outcome(),
        first.fact().source(),
        Groups.sum(same, one -> one.fact().count()),
        Groups.sum(same, one -> one.fact().searchTime()),
        first.fact().requester(),
        Objects.requireNonNullElse(first.fact().sampledThread(), first.thread().name()),
        first.fact().hasStack() ? first.stack().stream().map(Places::of).toList() : List.of());
  }
}
