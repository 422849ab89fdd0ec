package clagent.analysis.finding;

import clagent.analysis.Definition;
import clagent.analysis.Groups;
import clagent.analysis.Loader;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The loaders whose work is over: closed, or superseded by a later one. */
final class Retirements {
  /** From {@code time} on, nothing used the loader. A closed one has no successor. */
  record Retirement(Loader loader, long time, @Nullable Loader successor) {}

  /** What a loader was asked to define: its first class, and the sources of them all. */
  private record Content(Definition first, Set<String> sources) {}

  private final Map<Loader, Long> lastUse = new HashMap<>();
  private final Map<Loader, Content> contents = new LinkedHashMap<>();

  private Retirements(Trace trace) {
    trace.spans().forEach(span -> lastUse.merge(span.loader(), span.end(), Math::max));
    trace.loads().stream()
        .filter(load -> load.definer() != null)
        .forEach(load -> lastUse.merge(load.definer(), load.end(), Math::max));
    for (Definition definition : trace.definitions()) {
      lastUse.merge(definition.loader(), definition.start(), Math::max);
      if (definition.requested() && definition.failure() == null) {
        contents
            .computeIfAbsent(definition.loader(), none -> new Content(definition, new HashSet<>()))
            .sources()
            .add(definition.source());
      }
    }
  }

  static List<Retirement> in(Trace trace) {
    var all = new Retirements(trace);
    List<Retirement> retired = all.superseded();
    for (Loader loader : trace.loaders()) {
      if (loader.closed() != Loader.NEVER) {
        retired.add(new Retirement(loader, Math.max(loader.closed(), all.lastUse(loader)), null));
      }
    }
    return retired;
  }

  /**
   * A successor is the same kind of loader, made at the same place, that starts with the same class
   * from the same sources. A loader that is still used after that is its peer.
   */
  private List<Retirement> superseded() {
    List<Retirement> retired = new ArrayList<>();
    Groups.of(contents.values().stream(), Retirements::role)
        .flatMap(Retirements::lines)
        .forEach(
            line -> {
              for (int i = 0; i + 1 < line.size(); i++) {
                Loader old = line.get(i).first().loader();
                Content next = line.get(i + 1);
                if (old.closed() == Loader.NEVER && replaces(next, line.get(i))) {
                  Loader successor = next.first().loader();
                  long time = Math.max(lastUse(old), next.first().start());
                  retired.add(new Retirement(old, time, successor));
                }
              }
            });
    return retired;
  }

  /** app-1 and app-2 may be releases or tenants. They are releases if most of them are gone. */
  private static Stream<List<Content>> lines(List<Content> alike) {
    long gone = alike.stream().filter(c -> c.first().loader().collected() != Loader.NEVER).count();
    return 2 * gone >= alike.size()
        ? Stream.of(alike)
        : Groups.of(alike.stream(), content -> content.first().loader().family());
  }

  private boolean replaces(Content next, Content old) {
    Loader successor = next.first().loader();
    return successor.created() != Loader.NEVER
        && old.first().start() < successor.created()
        && lastUse(old.first().loader()) < next.first().start()
        && (next.sources().containsAll(old.sources()) || old.sources().containsAll(next.sources()));
  }

  private static List<?> role(Content content) {
    Loader loader = content.first().loader();
    return Arrays.asList(
        loader.className(),
        Names.stem(loader.family()),
        loader.createdBy(),
        loader.parent() == null ? null : loader.parent().family(),
        content.first().className(),
        content.first().source());
  }

  private long lastUse(Loader loader) {
    return lastUse.getOrDefault(loader, 0L);
  }
}
