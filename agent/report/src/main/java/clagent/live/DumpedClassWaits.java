package clagent.live;

import clagent.format.waits.ClassOwners;
import clagent.format.waits.DumpedThread;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The waits for classes in a dump, which knows a class by its name alone. */
final class DumpedClassWaits extends ClassOwners<DumpedThread, String> {
  private final Function<String, @Nullable Set<String>> supertypes;

  DumpedClassWaits(
      Collection<DumpedThread> threads, Function<String, @Nullable Set<String>> supertypes) {
    this.supertypes = supertypes;
    Set<String> ofSeveralLoaders = new HashSet<>();
    for (DumpedThread thread : threads) {
      for (String name : DumpGraph.initializersOf(thread)) {
        if (runners.put(name, thread) != null) {
          ofSeveralLoaders.add(name);
        }
      }
    }
    for (DumpedThread thread : threads) {
      if (thread.wantedClass != null && !ofSeveralLoaders.contains(thread.wantedClass)) {
        wanted.put(thread, thread.wantedClass);
      }
    }
  }

  /** With no hierarchy any class may be a supertype, and an owner is found only by elimination. */
  @Override
  protected boolean needs(String type, String other) {
    Set<String> above = supertypes.apply(type);
    return type.equals(other) || above == null || above.contains(other);
  }
}
