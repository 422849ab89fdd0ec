package clagent.report.html;

import clagent.analysis.Definition;
import clagent.analysis.Passive;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.analysis.TracedLoader;
import clagent.analysis.summary.Attempts;
import clagent.analysis.summary.Stories;
import clagent.analysis.summary.Story;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Numbers every story: first those of the classes, then those of attempts that gave none. */
final class ClassIndex {
  private record Copy(String name, TracedLoader loader) {
    static Copy of(Definition definition) {
      return new Copy(definition.className(), definition.loader());
    }
  }

  private final Trace trace;
  private final Map<Copy, Integer> classless = new HashMap<>();
  private final List<Supplier<Story>> stories = new ArrayList<>();
  private final Map<TracedClass, Integer> byClass = new HashMap<>();
  private final IdentityHashMap<Span, Integer> byRequest = new IdentityHashMap<>();
  private final Map<String, Integer> byName = new HashMap<>();

  ClassIndex(Trace trace) {
    this.trace = trace;
    Stories all = new Stories(trace, name -> true);
    // By loader, so that a name's copies are numbered oldest first, whatever order JFR wrote them
    // in.
    for (TracedClass traced :
        trace.loaders().stream().flatMap(loader -> loader.classes().stream()).toList()) {
      byClass.put(traced, stories.size());
      byName.putIfAbsent(traced.name(), stories.size());
      all.failedRequestsFor(traced).forEach(request -> byRequest.put(request, stories.size()));
      stories.add(() -> all.of(traced));
    }
    for (String name : Stories.names(trace).distinct().toList()) {
      for (Attempts.Classless attempt : all.classless(name)) {
        byName.putIfAbsent(name, stories.size());
        attempt.requests().forEach(request -> byRequest.put(request, stories.size()));
        if (attempt.definition() != null) {
          classless.putIfAbsent(Copy.of(attempt.definition()), stories.size());
        }
        stories.add(() -> all.of(attempt));
      }
    }
  }

  int size() {
    return stories.size();
  }

  List<Story> stories(int from, int count) {
    return stories.subList(from, Math.min(from + count, size())).stream()
        .map(Supplier::get)
        .toList();
  }

  int numberOf(TracedClass traced) {
    return Objects.requireNonNull(byClass.get(traced));
  }

  int numberOf(Definition definition) {
    return definition.hidden() || definition.failure() != null
        ? Objects.requireNonNull(classless.get(Copy.of(definition)))
        : numberOf(definition.className(), definition.loader());
  }

  int numberOf(Passive passive) {
    return numberOf(passive.className(), passive.loader());
  }

  private int numberOf(String name, TracedLoader loader) {
    TracedClass traced = trace.find(name, loader);
    return traced == null ? Objects.requireNonNull(byName.get(name)) : numberOf(traced);
  }

  int numberOf(Span span) {
    TracedClass traced = trace.classOf(span);
    return traced == null
        ? Objects.requireNonNull(byRequest.getOrDefault(span, byName.get(span.className())))
        : numberOf(traced);
  }
}
