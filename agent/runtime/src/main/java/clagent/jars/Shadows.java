package clagent.jars;

import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.classes.Source;
import clagent.format.event.Fact;
import clagent.format.event.PathEntry;
import clagent.format.event.ShadowedClass;
import clagent.hotspot.Classes;
import clagent.sink.Sink;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Checks each loader's classes against the other copies on its path. */
final class Shadows {
  private static final int MAX_PATHS = 64;

  /** Of a flood of loaders over one path, so many are checked, and then one in each period. */
  private static final int LOADERS_PER_PATH = 8;

  private static final long PERIOD = TimeUnit.SECONDS.toNanos(5);

  /** A path that has been read. */
  private static final class Seen {
    @Nullable PathIndex index;
    int loaders;
    long lastAdmitted;
  }

  /** Least recently used first. */
  private final Map<List<String>, Seen> paths = new LinkedHashMap<>(16, 0.75f, true);

  private final Sink sink;
  private final Loaders loaders;

  /** Whether the path at hand is checked for a recording that began after it was last reported. */
  private boolean newRecording;

  Shadows(Sink sink, Loaders loaders) {
    this.sink = sink;
    this.loaders = loaders;
  }

  void check(LoaderPath path) {
    List<LoaderPath.Defined> defined = new ArrayList<>();
    for (var next = path.unchecked.poll(); next != null; next = path.unchecked.poll()) {
      defined.add(next);
    }
    PathIndex before = path.index;
    path.grown = false;
    PathIndex index = indexFor(path, defined);
    path.read = true;
    if (index == null) {
      path.ignore();
      return;
    }
    path.index = index;
    newRecording = path.recordings != sink.recordings();
    path.recordings = sink.recordings();
    if (newRecording || index != before) {
      reportEntries(path, index);
      checkEarlier(path, index);
    }
    newRecording = false; // What follows is news to every recording.
    for (LoaderPath.Defined one : defined) {
      check(path, index, one.className(), one.source());
    }
  }

  /** A loader that declares no path, as Tomcat's, has at least the jars that it defines from. */
  private @Nullable PathIndex indexFor(LoaderPath path, List<LoaderPath.Defined> defined) {
    Map<String, Source> roots = new LinkedHashMap<>();
    for (Source source : path.declared()) {
      roots.put(source.text(), source);
    }
    PathIndex known = path.index;
    if (known != null) {
      for (Source source : known.roots) {
        roots.put(source.text(), source);
      }
    }
    PathIndex index = known;
    if (known == null ? !roots.isEmpty() : roots.size() > known.roots.size()) {
      index = index(roots, known == null);
      if (index == null) {
        return null;
      }
    }
    int declared = roots.size();
    for (LoaderPath.Defined one : defined) {
      if ((index == null || !index.covers(one.source())) && !Jars.isAgent(one.source())) {
        roots.put(one.source().text(), one.source());
      }
    }
    return index == null || roots.size() > declared ? index(roots, index == null) : index;
  }

  /** Null for a new loader that is one too many. */
  private @Nullable PathIndex index(Map<String, Source> roots, boolean newLoader) {
    List<String> key = new ArrayList<>(roots.keySet());
    Seen seen = paths.get(key);
    if (seen == null) {
      seen = new Seen();
      paths.put(key, seen);
      if (paths.size() > MAX_PATHS) {
        paths.remove(paths.keySet().iterator().next());
      }
    }
    if (newLoader) {
      if (seen.loaders >= LOADERS_PER_PATH && System.nanoTime() - seen.lastAdmitted < PERIOD) {
        return null;
      }
      seen.loaders++;
      seen.lastAdmitted = System.nanoTime();
    }
    if (seen.index == null || !seen.index.isCurrent()) {
      seen.index = new PathIndex(new ArrayList<>(roots.values()));
    }
    return seen.index;
  }

  private void reportEntries(LoaderPath path, PathIndex index) {
    for (int position = 0; position < index.entries.size(); position++) {
      PathIndex.Entry entry = index.entries.get(position);
      if (entry.isJar()) {
        report(
            path,
            entry.source(),
            new PathEntry(
                path.loader.ref, entry.source(), position, entry.classCount(), entry.signed()));
      }
    }
  }

  /** Classes that were defined before the path grew, or before the recording began. */
  private void checkEarlier(LoaderPath path, PathIndex index) {
    Namespace namespace = index.contested().isEmpty() ? null : loaders.lookAt(path.loader);
    if (namespace == null) {
      return;
    }
    for (String name : index.contested()) {
      KnownClass known = namespace.classes.get(name);
      Class<?> type = known == null ? null : known.type();
      if (type != null) {

        check(path, index, name, namespace.sourceOf(Classes.domainOf(type)));
      }
    }
  }

  private void check(LoaderPath path, PathIndex index, String className, Source source) {
    for (String other : index.differingCopies(className, source.text())) {
      report(
          path,
          className + " " + other,
          new ShadowedClass(className, path.loader.ref, source.text(), other));
    }
  }

  private void report(LoaderPath path, String key, Fact fact) {
    if (path.reported.add(key)) {
      sink.add(fact);
    } else if (newRecording) {
      sink.repeat(fact);
    }
  }
}
