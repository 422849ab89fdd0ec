package clagent.analysis.finding;

import clagent.analysis.Definition;
import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The loaders whose work is over: closed, or superseded by a later one. */
final class Retirements {
  /** From {@code time} on, nothing used the loader. A closed one has no successor. */
  record Retirement(TracedLoader loader, long time, @Nullable TracedLoader successor) {}

  /** What a loader was asked to define: its first class, and the stems of all their sources. */
  private record Content(Definition first, Set<String> sources) {
    TracedLoader loader() {
      return first.loader();
    }
  }

  private static final Pattern RELEASE =
      Pattern.compile(
          "(?i)(?<![a-z])(v|version|rev|revision|gen|generation|release|deploy)[-_ .#]?\\d");

  private final Map<TracedLoader, Long> lastUse = new HashMap<>();
  private final Map<TracedLoader, Content> contents = new LinkedHashMap<>();

  private Retirements(Trace trace) {
    trace.spans().forEach(span -> lastUse.merge(span.loader(), span.end(), Math::max));
    trace.loads().stream()
        .filter(load -> load.definer() != null)
        .forEach(load -> lastUse.merge(load.definer(), load.end(), Math::max));
    Map<String, String> stems = new HashMap<>();
    for (Definition definition : trace.definitions()) {
      lastUse.merge(definition.loader(), definition.start(), Math::max);
      if (definition.requested() && definition.failure() == null) {
        contents
            .computeIfAbsent(definition.loader(), none -> new Content(definition, new HashSet<>()))
            .sources()
            .add(stems.computeIfAbsent(definition.source(), Names::stem));
      }
    }
  }

  static List<Retirement> in(Trace trace) {
    var all = new Retirements(trace);
    List<Retirement> retired = all.superseded();
    for (TracedLoader loader : trace.loaders()) {
      if (loader.closed() != TracedLoader.NEVER) {
        retired.add(new Retirement(loader, Math.max(loader.closed(), all.lastUse(loader)), null));
      }
    }
    return retired;
  }

  /**
   * A successor is the same kind of loader, made at the same place, that starts with the same class
   * from the same sources or a later version of them. One that is still used after that is its
   * peer.
   */
  private List<Retirement> superseded() {
    List<Retirement> retired = new ArrayList<>();
    Groups.of(contents.values().stream(), Retirements::role)
        .flatMap(Retirements::lines)
        .forEach(
            line -> {
              for (int i = 0; i + 1 < line.size(); i++) {
                TracedLoader old = line.get(i).loader();
                Content next = line.get(i + 1);
                if (old.closed() == TracedLoader.NEVER && replaces(next, line.get(i))) {
                  long time = Math.max(lastUse(old), next.first().start());
                  retired.add(new Retirement(old, time, next.loader()));
                }
              }
            });
    return retired;
  }

  /**
   * app-1 and app-2 may be releases or tenants. Releases say so, or most of their kind are gone.
   */
  private static Stream<List<Content>> lines(List<Content> ofOneRole) {
    boolean dropped =
        mostlyGone(
            ofOneRole.stream().filter(c -> c.loader().closed() == TracedLoader.NEVER).toList());
    return Groups.of(ofOneRole.stream(), content -> Names.stem(content.loader().family()))
        .flatMap(
            alike ->
                dropped
                        || mostlyGone(alike)
                        || RELEASE.matcher(alike.get(0).loader().family()).find()
                    ? Stream.of(alike)
                    : Groups.of(alike.stream(), Retirements::identity));
  }

  private static boolean mostlyGone(List<Content> all) {
    return 2 * all.stream().filter(c -> c.loader().collected() != TracedLoader.NEVER).count()
        >= all.size();
  }

  /** Unnamed loaders over lib-1.jar and lib-2.jar may be there to keep both versions in use. */
  private static List<String> identity(Content content) {
    TracedLoader loader = content.loader();
    boolean named = loader.family().equals(loader.name());
    return List.of(loader.family(), named ? "" : content.first().source());
  }

  private boolean replaces(Content next, Content old) {
    TracedLoader successor = next.loader();
    return successor.created() != TracedLoader.NEVER
        && old.first().start() < successor.created()
        && lastUse(old.loader()) < next.first().start()
        && (next.sources().containsAll(old.sources()) || old.sources().containsAll(next.sources()));
  }

  private static List<?> role(Content content) {
    TracedLoader loader = content.loader();
    return Arrays.asList(
        loader.className(),
        loader.createdBy(),
        loader.parent() == null ? null : loader.parent().family(),
        content.first().className(),
        Names.stem(content.first().source()));
  }

  private long lastUse(TracedLoader loader) {
    return lastUse.getOrDefault(loader, 0L);
  }
}
