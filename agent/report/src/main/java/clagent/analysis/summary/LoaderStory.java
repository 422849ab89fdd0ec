package clagent.analysis.summary;

import clagent.analysis.Definition;
import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.TracedLoader;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code why} says of one loader. Times count from the recording's start. */
public record LoaderStory(
    String name,
    long id,
    @Nullable String loaderClass,
    @Nullable String application,
    @Nullable String createdBy,
    List<String> ancestors,
    List<String> ancestorLabels,
    int classes,
    @Nullable String firstClass,
    List<String> sources,
    @Nullable Long createdNanos,
    @Nullable Long closedNanos,
    @Nullable Long collectedNanos) {

  /** The loaders that go by this: a name as a report shows it, "#id", or what they loaded. */
  public static List<TracedLoader> matching(String typed, Trace trace) {
    String wanted = typed.strip();
    return trace.loaders().stream()
        .filter(
            loader ->
                Stream.of(
                        loader.name(),
                        Names.shortLoader(loader.name()),
                        loader.toString(),
                        "#" + loader.id(),
                        loader.origin())
                    .anyMatch(wanted::equalsIgnoreCase))
        .toList();
  }

  public static LoaderStory of(TracedLoader loader, Trace trace) {
    List<Definition> defined =
        loader.classes().stream().map(TracedClass::definition).filter(Objects::nonNull).toList();
    return new LoaderStory(
        loader.name(),
        loader.id(),
        loader.className(),
        loader.origin(),
        loader.createdBy(),
        loader.ancestors().stream().map(TracedLoader::name).toList(),
        loader.ancestors().stream().map(TracedLoader::toString).toList(),
        defined.size(),
        defined.isEmpty() ? null : defined.get(0).className(),
        Groups.distinct(defined, Definition::source),
        since(loader.created(), trace),
        since(loader.closed(), trace),
        since(loader.collected(), trace));
  }

  private static @Nullable Long since(long time, Trace trace) {
    return time == TracedLoader.NEVER ? null : time - trace.start();
  }
}
