package clagent.analysis.holder;

import clagent.analysis.heap.HeapClass;
import clagent.analysis.heap.HeapDump;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which of some loaders an object belongs to. A loader owns itself, its classes, their instances,
 * its protection domains and modules, and all that its child loaders own.
 */
final class ObjectOwners {
  /** Far beyond any real tree; it keeps a damaged dump from making a loop. */
  static final int MAX_ANCESTORS = 1000;

  private final HeapDump dump;
  private final Map<Integer, DumpedLoader> loaders = new HashMap<>();
  private final @Nullable DumpedLoader[] byClass;

  /** For each class whose instances are or name a loader, the fields that lead to it. */
  private final String[] @Nullable [] toLoader;

  ObjectOwners(HeapDump dump, Collection<DumpedLoader> wanted) {
    this.dump = dump;
    wanted.forEach(loader -> loaders.put(loader.object, loader));
    byClass = new DumpedLoader[dump.classes().size()];
    toLoader = new String[byClass.length][];
    for (HeapClass type : dump.classes()) {
      byClass[type.number()] = ofLoader(type.loader());
      if (type.is("java.lang.ClassLoader")) {
        toLoader[type.number()] = new String[0];
      } else if (type.is("java.security.ProtectionDomain")) {
        toLoader[type.number()] = new String[] {"classloader"};
      } else if (type.is("java.lang.Module")) {
        toLoader[type.number()] = new String[] {"loader"};
      }
    }
  }

  @Nullable DumpedLoader of(int object) {
    HeapClass type = dump.classOf(object);
    if (type == null) {
      HeapClass itself = dump.asClass(object);
      return itself == null ? null : byClass[itself.number()];
    }
    String[] fields = toLoader[type.number()];
    DumpedLoader named = fields == null ? null : ofLoader(dump.get(object, fields));
    return named != null ? named : byClass[type.number()];
  }

  private @Nullable DumpedLoader ofLoader(int loader) {
    int up = loader;
    for (int depth = 0; up != HeapDump.NONE && depth < MAX_ANCESTORS; depth++) {
      DumpedLoader wanted = loaders.get(up);
      if (wanted != null) {
        return wanted;
      }
      up = dump.get(up, "parent");
    }
    return null;
  }
}
