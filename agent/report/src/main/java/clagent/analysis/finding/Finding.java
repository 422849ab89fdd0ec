package clagent.analysis.finding;

import clagent.analysis.Names;
import clagent.analysis.blame.Blame;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is wrong. The summary and details are sentences for a reader; the evidence has the
 * same facts for a program, as strings, plain numbers, lists and records.
 */
public record Finding(
    FindingKind kind,
    Severity severity,
    String summary,
    List<String> details,
    String advice,
    List<String> classes,
    List<String> loaders,
    List<String> threads,
    Map<String, Object> evidence,
    List<Arrow> edges,
    Culprits culprits,
    @Nullable Blame blame) {

  /**
   * The most that a list in a finding holds; its evidence has the full counts. A leak names all of
   * its loaders.
   */
  static final int MAX_LISTED = 100;

  /**
   * An arrow of the graph that shows a finding, such as a thread waiting for a class. A thread's
   * end is named "thread x".
   */
  public record Arrow(String from, String to, String label) {}

  /** A leak's loaders, where each unnamed one also goes by what it loaded. */
  public List<String> leakedLoaders() {
    Map<String, String> labels = new LinkedHashMap<>();
    loaders.forEach(name -> labels.put(name, Names.shortLoader(name)));
    for (Object row : (List<?>) evidence.getOrDefault("survivors", List.of())) {
      if (row instanceof Leak.Survivor survivor) {
        labels.put(survivor.loader(), Names.loader(survivor.loader(), survivor.application()));
      }
    }
    return List.copyOf(labels.values());
  }

  /** The same finding, blaming these, with a remark at the end of its summary. */
  Finding blaming(Culprits others, String remark) {
    return new Finding(
        kind,
        severity,
        summary + remark,
        details,
        advice,
        classes,
        loaders,
        threads,
        evidence,
        edges,
        others,
        blame);
  }

  Finding at(@Nullable Blame site) {
    return new Finding(
        kind, severity, summary, details, advice, classes, loaders, threads, evidence, edges,
        culprits, site);
  }

  static Builder of(FindingKind kind, Severity severity, String summary) {
    return new Builder(kind, severity, summary);
  }

  static <T> List<T> listed(Collection<T> items) {
    return items.stream().limit(MAX_LISTED).toList();
  }

  /** Collects the parts of a finding; the advice completes it. */
  static final class Builder {
    private final FindingKind kind;
    private final Severity severity;
    private final String summary;
    private final List<String> details = new ArrayList<>();
    private final Set<String> classes = new LinkedHashSet<>();
    private final Set<String> loaders = new LinkedHashSet<>();
    private final Set<String> threads = new LinkedHashSet<>();
    private final Map<String, Object> evidence = new LinkedHashMap<>();
    private final Set<Arrow> edges = new LinkedHashSet<>();
    private final Set<String> culprits = new LinkedHashSet<>();
    private @Nullable Blame blame;

    private Builder(FindingKind kind, Severity severity, String summary) {
      this.kind = kind;
      this.severity = severity;
      this.summary = summary;
    }

    /** Adds a line. A short report shows only the first few, so the weightiest come first. */
    Builder detail(String line) {
      details.add(line);
      return this;
    }

    Builder classes(Collection<String> names) {
      classes.addAll(names);
      return this;
    }

    Builder loaders(Collection<String> names) {
      loaders.addAll(names);
      return this;
    }

    Builder threads(Collection<String> names) {
      threads.addAll(names);
      return this;
    }

    /**
     * Names who is to blame, where that is not each of the classes or, with none, each loader. Line
     * numbers, loader ids and the counters in generated names are taken out.
     */
    Builder culprits(Collection<String> names) {
      culprits.addAll(names);
      return this;
    }

    /** Names the event that leads to the user's code, where {@link FindingSites} would miss it. */
    Builder at(Blame site) {
      blame = site;
      return this;
    }

    /** Adds a fact, unless it is null. The name of a time ends in Nanos. */
    Builder evidence(String name, @Nullable Object value) {
      if (value != null) {
        evidence.put(name, value instanceof Collection<?> many ? listed(many) : value);
      }
      return this;
    }

    Builder edge(String from, String to, String label) {
      edges.add(new Arrow(from, to, label));
      return this;
    }

    Finding advice(String advice) {
      return new Finding(
          kind,
          severity,
          summary,
          listed(details),
          advice,
          listed(classes),
          kind == FindingKind.LOADER_LEAK ? List.copyOf(loaders) : listed(loaders),
          listed(threads),
          Collections.unmodifiableMap(evidence),
          listed(edges),
          Culprits.of(!culprits.isEmpty() ? culprits : !classes.isEmpty() ? classes : loaders),
          blame);
    }
  }
}
