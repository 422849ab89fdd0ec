package clagent.record;

import clagent.format.Outcome;
import clagent.format.event.ClassDefine;
import clagent.format.event.ClassLoad;
import clagent.format.event.Fact;
import clagent.format.event.JdkClass;
import clagent.format.event.JdkClassCounts;
import clagent.format.event.JdkClassLoad;
import clagent.format.event.JdkClassUnload;
import clagent.format.event.JdkLoader;
import clagent.format.event.JdkLoaderCounts;
import clagent.format.event.JdkSetting;
import clagent.format.event.LoaderChange;
import clagent.format.event.LoaderRef;
import clagent.format.event.Occurrence;
import clagent.format.jfr.ChunkWriter;
import clagent.hotspot.Classes;
import clagent.hotspot.Feature;
import clagent.hotspot.JvmCounters;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Says our events again under the JDK's names: Mission Control's class loading page reads only
 * those.
 */
final class JdkEcho {
  /** Loaders whose collection was among the dropped events would otherwise pile up. */
  private static final int MAX_LOADERS = 50_000;

  private static final int MAX_COUNTED_LOADERS = 1000;
  private static final long COUNTS_PAUSE = TimeUnit.SECONDS.toNanos(1);

  private static final class EchoedLoader {
    final JdkLoader loader;
    final @Nullable JdkLoader parent;

    /** Null for a built-in loader, which is never collected. */
    final @Nullable List<String> names;

    int classes;
    int hiddenClasses;
    boolean changed = true;

    EchoedLoader(JdkLoader loader, @Nullable JdkLoader parent, boolean builtIn) {
      this.loader = loader;
      this.parent = parent;
      this.names = builtIn ? null : new ArrayList<>();
    }
  }

  private final Map<Long, EchoedLoader> loaders = new LinkedHashMap<>();
  private long countsDue = System.nanoTime();
  private long loadersDue = countsDue + COUNTS_PAUSE;
  private boolean countsChanged = true;
  private boolean loadersChanged;

  /** Links what the last round needs, for which a full metaspace would have no room. */
  JdkEcho() {
    Classes.initialize(JdkClass.class, EchoedLoader.class, loaders.values().iterator().getClass());
  }

  /** Where no class was unloaded, the rule on leaks runs only if it is told that one would show. */
  void opening(List<Occurrence<?>> out) {
    for (Class<? extends Fact> type :
        List.of(
            JdkClassLoad.class,
            JdkClassUnload.class,
            JdkClassCounts.class,
            JdkLoaderCounts.class)) {
      now(new JdkSetting(ChunkWriter.typeId(type), "enabled", "true"), out);
    }
  }

  void follow(Occurrence<?> event, List<Occurrence<?>> out) {
    if (event.fact() instanceof ClassLoad load && load.outcome() == Outcome.DEFINED) {
      loaded(load.className(), load.definingLoader(), load.initiatingLoader(), event, out);
    } else if (event.fact() instanceof ClassDefine definition && definition.failure() == null) {
      defined(definition);
      if (!definition.requested() && !definition.hidden()) {
        loaded(definition.className(), definition.loader(), definition.loader(), event, out);
      }
    } else if (event.fact() instanceof LoaderChange change) {
      changed(change, out);
    }
  }

  /** Only after a change, so that an idle JVM writes nothing. */
  void statistics(boolean last, List<Occurrence<?>> out) {
    long now = System.nanoTime();
    if (countsChanged && (last || now - countsDue >= 0) && Feature.JVM_COUNTERS.isOn()) {
      now(new JdkClassCounts(JvmCounters.loadedClasses(), JvmCounters.unloadedClasses()), out);
      countsChanged = false;
      countsDue = now + COUNTS_PAUSE;
    }
    if (loadersChanged && (last || now - loadersDue >= 0)) {
      for (EchoedLoader one : loaders.values()) {
        if (one.changed && out.size() < MAX_COUNTED_LOADERS) {
          now(new JdkLoaderCounts(one.loader, one.parent, one.classes, one.hiddenClasses), out);
          one.changed = false;
        }
      }
      loadersChanged = false;
    }
  }

  void forget() {
    loaders.clear();
  }

  private void loaded(
      String name,
      @Nullable LoaderRef definer,
      LoaderRef asked,
      Occurrence<?> at,
      List<Occurrence<?>> out) {
    JdkLoader defining = loader(definer);
    JdkLoader initiating = loader(asked);
    if (defining != null && initiating != null) {
      Fact load = new JdkClassLoad(new JdkClass(name, defining), defining, initiating);
      out.add(new Occurrence<>(load, at.start(), at.end(), at.thread(), List.of()));
    }
  }

  private void defined(ClassDefine definition) {
    EchoedLoader by = loaders.get(definition.loader().id());
    if (by == null) {
      return;
    } else if (definition.hidden()) {
      by.hiddenClasses++;
    } else {
      by.classes++;
      if (by.names != null) {
        by.names.add(definition.className());
      }
    }
    by.changed = true;
    countsChanged = true;
    loadersChanged = true;
    loadersDue = System.nanoTime() + COUNTS_PAUSE; // When loading has come to rest.
  }

  private void changed(LoaderChange change, List<Occurrence<?>> out) {
    long id = change.loader().id();
    if (change.change() == LoaderChange.Milestone.COLLECTED) {
      EchoedLoader gone = loaders.remove(id);
      if (gone != null && gone.names != null) {
        for (String name : gone.names) {
          now(new JdkClassUnload(new JdkClass(name, gone.loader), gone.loader), out);
        }
        countsChanged = true;
      }
    } else if (loaders.size() < MAX_LOADERS && !loaders.containsKey(id)) {
      JdkLoader loader = new JdkLoader(id, change.loader().name(), change.loaderClass());
      loaders.put(
          id, new EchoedLoader(loader, loader(change.parentLoader()), change.kind().isBuiltIn()));
    }
  }

  private @Nullable JdkLoader loader(@Nullable LoaderRef ref) {
    EchoedLoader known = ref == null ? null : loaders.get(ref.id());
    return known == null ? null : known.loader;
  }

  private static void now(Fact fact, List<Occurrence<?>> out) {
    long now = System.nanoTime();
    out.add(new Occurrence<>(fact, now, now, Recorder.currentThread(), List.of()));
  }
}
