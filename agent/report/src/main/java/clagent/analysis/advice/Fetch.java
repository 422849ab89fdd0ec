package clagent.analysis.advice;

import clagent.analysis.Definition;
import clagent.analysis.Load;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A request and the definition that it led to. */
record Fetch(Load load, Definition definition) {
  static List<Fetch> in(Trace trace, Predicate<Definition> chosen) {
    return trace.classes().stream()
        .flatMap(Fetch::of)
        .filter(fetch -> chosen.test(fetch.definition()))
        .toList();
  }

  private static Stream<Fetch> of(TracedClass traced) {
    Load load = traced.load();
    Definition definition = traced.definition();
    return load == null || definition == null || !definition.requested()
        ? Stream.empty()
        : Stream.of(new Fetch(load, definition));
  }

  /** The time to open its jar and find and read the file, before the JVM began to parse it. */
  long readNanos() {
    return Math.max(
        0,
        Math.min(
            load.selfNanos() + load.delays().jarsNanos(),
            definition.start() - load.start() - load.delays().pauseNanos()));
  }
}
