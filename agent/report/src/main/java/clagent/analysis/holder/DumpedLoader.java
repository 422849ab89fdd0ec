package clagent.analysis.holder;

import static clagent.analysis.heap.HeapDump.NONE;

import clagent.analysis.Names;
import clagent.analysis.Origins;
import clagent.analysis.heap.HeapClass;
import clagent.analysis.heap.HeapDump;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class loader in a dump, compared by identity. */
public final class DumpedLoader {
  /** The id of a loader that no agent knew. */
  public static final long UNTRACED = -1;

  private static final String KNOWN_LOADER = "clagent.classes.KnownLoader";
  private static final Set<String> STOPPED_IN_TOMCAT = Set.of("STOPPED", "DESTROYING", "DESTROYED");

  final int object;
  private final HeapDump dump;
  private final HeapClass type;
  private final List<HeapClass> classes = new ArrayList<>();
  private int number;
  private int known = NONE;

  private DumpedLoader(HeapDump dump, int object, HeapClass type) {
    this.dump = dump;
    this.object = object;
    this.type = type;
  }

  /** All of the program's loaders; the agent's own are left out. */
  public static List<DumpedLoader> in(HeapDump dump) {
    boolean[] wanted = new boolean[dump.classes().size()];
    for (HeapClass type : dump.classes()) {
      wanted[type.number()] =
          type.name().equals(KNOWN_LOADER)
              || (type.is("java.lang.ClassLoader") && !type.name().startsWith("clagent."));
    }
    Map<Integer, DumpedLoader> loaders = new LinkedHashMap<>();
    Map<Integer, Integer> known = new LinkedHashMap<>();
    for (int object = 0; object < dump.size(); object++) {
      HeapClass type = dump.classOf(object);
      if (type == null || !wanted[type.number()]) {
        continue;
      }
      if (type.name().equals(KNOWN_LOADER)) {
        known.put(dump.get(object, "referent"), object);
      } else {
        loaders.put(object, new DumpedLoader(dump, object, type));
      }
    }
    for (HeapClass type : dump.classes()) {
      DumpedLoader definer = loaders.get(type.loader());
      if (definer != null && !type.isArray()) {
        definer.classes.add(type);
      }
    }
    int count = 0;
    for (DumpedLoader loader : loaders.values()) {
      loader.number = ++count;
      loader.known = known.getOrDefault(loader.object, NONE);
    }
    return List.copyOf(loaders.values());
  }

  /** Its id in the recording of the same JVM, or {@link #UNTRACED}. */
  public long id() {
    return known == NONE ? UNTRACED : dump.getLong(known, "id");
  }

  /** As a recording has it; with no agent, an unnamed one is numbered by its place in the dump. */
  public String name() {
    String name = known == NONE ? givenName() : dump.text(dump.get(known, "name"));
    return name != null ? name : className() + "#" + number;
  }

  public @Nullable String givenName() {
    return dump.text(dump.get(object, "name"));
  }

  public String className() {
    return type.name();
  }

  /** The platform and application loaders, which live as long as the JVM. */
  public boolean isBuiltIn() {
    return type.is("jdk.internal.loader.BuiltinClassLoader")
        || type.name().startsWith("sun.misc.Launcher$");
  }

  /** By the agent's word, or by the state of a URLClassLoader, Tomcat or Felix. */
  public boolean isClosed() {
    return dump.isTrue(known, "closed")
        || dump.isTrue(dump.get(object, "ucp"), "closed")
        || STOPPED_IN_TOMCAT.contains(stateInTomcat(object))
        || dump.isTrue(dump.get(object, "m_wiring"), "m_isDisposed");
  }

  /**
   * A number for the application that Tomcat is running in this loader or in an ancestor, as for a
   * JSP's loader; the same for all loaders outside of one.
   */
  public int runningApplication() {
    return IntStream.iterate(object, up -> up != NONE, up -> dump.get(up, "parent"))
        .limit(ObjectOwners.MAX_ANCESTORS)
        .filter(up -> stateInTomcat(up).equals("STARTED"))
        .findFirst()
        .orElse(NONE);
  }

  private String stateInTomcat(int loader) {
    return dump.isInstance(loader, "org.apache.catalina.loader.WebappClassLoaderBase")
        ? String.valueOf(dump.text(dump.get(loader, "state", "name")))
        : "";
  }

  /** The classes that it defined and that have a name of their own, sorted. */
  public List<String> classNames() {
    return classes.stream().filter(c -> !c.isHidden()).map(HeapClass::name).sorted().toList();
  }

  public int classCount() {
    return classes.size();
  }

  /** The paths of its classes' code sources, first class first. A URL's other parts stay unread. */
  private List<String> sources() {
    return inOrder()
        .map(HeapClass::protectionDomain)
        .distinct()
        .map(domain -> dump.text(dump.get(domain, "codesource", "location", "path")))
        .filter(Objects::nonNull)
        .map(Origins::ofUrlPath)
        .toList();
  }

  /** The name of the first class that it defined. */
  public @Nullable String firstClass() {
    return inOrder().findFirst().map(HeapClass::name).orElse(null);
  }

  private Stream<HeapClass> inOrder() {
    int defined = dump.get(object, "classes", "elementData");
    return IntStream.range(0, dump.classOf(defined) == null ? 0 : dump.length(defined))
        .mapToObj(i -> dump.asClass(dump.element(defined, i)))
        .filter(Objects::nonNull);
  }

  public @Nullable String origin() {
    return Origins.of(sources());
  }

  /** Its name, for a sentence. */
  @Override
  public String toString() {
    return Names.loader(name(), origin());
  }
}
