package clagent.analysis.finding;

import static clagent.analysis.finding.ErrorFindings.distinctName;
import static clagent.analysis.finding.ErrorFindings.life;
import static clagent.analysis.finding.ErrorFindings.whereabouts;

import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.error.TracedError;
import clagent.format.event.ErrorClue;
import clagent.format.event.ErrorClue.Topic;
import clagent.format.event.LoaderRef;
import java.util.List;

/** A native library that a second loader asked for: JNI lets only one have it. */
final class NativeLibraryConflicts {
  private NativeLibraryConflicts() {}

  static List<Finding> find(Trace trace) {
    return ErrorFindings.of(
        trace,
        FindingKind.NATIVE_LIBRARY_CONFLICT,
        error -> error.failure().thrown(),
        (error, finding) -> explain(error, finding, trace));
  }

  private static Finding explain(TracedError error, Finding.Builder finding, Trace trace) {
    ErrorClue file = error.clue(Topic.LIBRARY);
    String library = file == null ? "the library" : file.name();
    ErrorClue owner = error.clue(Topic.OWNER);
    LoaderRef first = owner == null ? null : owner.loader();
    boolean closed = false;
    if (owner != null && first != null) {
      finding.detail(
          library + " was loaded first by " + owner.name() + " in " + distinctName(first));
      finding.detail(life(first, error, trace)).edge(distinctName(first), library, "owns");
      TracedLoader traced = trace.loader(first.id());
      closed = traced != null && traced.closed() <= error.first().start();
    }
    error
        .clues(Topic.CALLER)
        .forEach(caller -> finding.detail("the second to ask: " + whereabouts(caller)));
    LoaderRef second = error.made().loader();
    if (second != null) {
      finding.edge(distinctName(second), library, "cannot load");
    }
    return finding.advice(
        (closed ? "Closing a loader does not unload its libraries; only its collection does. " : "")
            + "Load the library from a class of a parent that both loaders share, or give each loader its own copy of the file, under another name.");
  }
}
