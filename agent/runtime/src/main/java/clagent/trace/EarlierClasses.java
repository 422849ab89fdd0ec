package clagent.trace;

import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.classes.Scope;
import clagent.classfile.ClassFile;
import clagent.format.event.Attached;
import clagent.hotspot.Classes;
import clagent.hotspot.ConstantPools;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The classes that were there before the agent attached. All are listed, and the program's are
 * read, so that their code gives exact triggers. Only those that have yet to run an initializer are
 * changed, a few at each pause.
 */
public final class EarlierClasses {
  private static final int BATCH = 40;

  /** What its bytes said. */
  private record Read(int size, boolean hasInitializer) {}

  private final Installation installation;
  private final Instrumentation instrumentation;
  private final Tracing tracing;
  private final Scope scope;
  private final Set<Class<?>> classes = new LinkedHashSet<>();
  private final Map<Class<?>, Read> read = new ConcurrentHashMap<>();
  private final Set<Class<?>> woven = ConcurrentHashMap.newKeySet();

  /** Before the hooks are active, so that it lists nothing that they report. */
  public EarlierClasses(Installation installation) {
    this.installation = installation;
    this.instrumentation = installation.own;
    this.tracing = installation.tracing;
    this.scope = installation.scope;
    Class<?>[] loaded = instrumentation.getAllLoadedClasses();
    Collections.addAll(classes, loaded);
  }

  /** Once they are active. The classes given are those whose initializers are running. */
  public Attached adopt(Set<Class<?>> initializing) {
    for (Class<?> type : instrumentation.getAllLoadedClasses()) {
      if (isOfProgram(type) && tracing.loaders.known(type) == null) {
        classes.add(type); // It came in between.
      }
    }
    classes.removeIf(type -> !isOrdinary(type));
    List<Class<?>> ofProgram = classes.stream().filter(this::isOfProgram).toList();
    Unblocked steps = new Unblocked();
    try (ClassBytes bytes = new ClassBytes(instrumentation)) {
      steps.run(
          ofProgram.stream().filter(type -> isSafeToLink(type, initializing)).toList(),
          1,
          one -> read(one.get(0), bytes, initializing));
    }
    List<Class<?>> pending = new ArrayList<>(ofProgram);
    pending.removeIf(type -> initializing.contains(type) || !needsHooks(type));
    steps.run(pending, BATCH, this::weave);
    classes.forEach(this::list);
    long missed =
        ofProgram.stream().filter(type -> !read.containsKey(type)).count()
            + pending.stream().filter(type -> !woven.contains(type)).count();
    Attached attached = new Attached(classes.size(), missed);
    tracing.sink.add(attached);
    return attached;
  }

  private boolean isOrdinary(Class<?> type) {
    return instrumentation.isModifiableClass(type)
        && !Loaders.isAgents(Classes.loaderOf(type))
        && !type.getName().startsWith("clagent.launch.")
        && !type.getName().startsWith("java.clagent.");
  }

  private boolean isOfProgram(Class<?> type) {
    return isOrdinary(type) && !Jdk.owns(type) && !Jdk.holdsAccessor(Classes.loaderOf(type));
  }

  /**
   * The JVM links a class to give out or change its bytes, and may ask its loader for others as it
   * does. With a loader that is locked as a whole, that could itself make a deadlock.
   */
  private boolean isSafeToLink(Class<?> type, Set<Class<?>> initializing) {
    ClassLoader loader = Classes.loaderOf(type);
    return Classes.isInitialized(type)
        || initializing.contains(type)
        || loader == null
        || (loader.isRegisteredAsParallelCapable() && !isStoppedApplication(loader));
  }

  /** Tomcat logs a stack trace for each class that such a loader is asked for. */
  private static boolean isStoppedApplication(ClassLoader loader) {
    for (Class<?> type = loader.getClass(); type != null; type = type.getSuperclass()) {
      if (type.getName().equals("org.apache.catalina.loader.WebappClassLoaderBase")) {
        try {
          Field state = type.getDeclaredField("state");
          state.setAccessible(true);
          return !(state.get(loader) instanceof Enum<?> now && now.name().startsWith("START"));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError unreadable) {
          return true;
        }
      }
    }
    return false;
  }

  /** The JVM links a class to list its members, and runs none of its code. */
  @SuppressWarnings("ReturnValueIgnored")
  private static boolean links(Class<?> type) {
    try {
      type.getConstructors();
      return true;
    } catch (LinkageError unlinkable) {
      return false;
    }
  }

  private void read(Class<?> type, ClassBytes source, Set<Class<?>> initializing) {
    byte[] bytes = source.of(type);
    boolean inScope = scope.covers(type.getName(), false);
    KnownClass known;
    if (bytes != null) {
      ClassFile file = new ClassFile(bytes);
      int[] sites = file.code().sites();
      KnownClass hooked = tracing.loaders.known(type);
      known = hooked != null ? hooked : new KnownClass(inScope, file.statics(), sites);
      known.addCode(sites); // A loader's method that began before its hooks runs on without them.
      if (initializing.contains(type)) {
        known.beginInitializer(type);
      }
      read.put(type, new Read(bytes.length, file.hasInitializer()));
    } else if (!Classes.isInitialized(type)
        && ConstantPools.textsOf(type).contains("<clinit>")
        && links(type)) {
      // Of the classes that link, the JVM refuses only those whose initialization failed.
      known = new KnownClass(inScope, new int[0], new int[0]);
      known.failInitializer();
      read.put(type, new Read(0, true));
    } else {
      return;
    }
    tracing.loaders.keep(known, type);
  }

  private boolean needsHooks(Class<?> type) {
    Read seen = read.get(type);
    return seen != null
        && seen.size() > 0
        && !Classes.isInitialized(type)
        && ((seen.hasInitializer() && scope.covers(type.getName(), false))
            || ClassLoader.class.isAssignableFrom(type));
  }

  /** The JVM changes all of a batch or none, and refuses a class that needs one that is absent. */
  private void weave(List<Class<?>> batch) {
    try {
      installation.retransform(batch);
      woven.addAll(batch);
    } catch (RuntimeException | LinkageError | InternalError refusal) {
      if (batch.size() > 1) {
        weave(batch.subList(0, batch.size() / 2));
        weave(batch.subList(batch.size() / 2, batch.size()));
      }
    }
  }

  private void list(Class<?> type) {
    Namespace namespace = tracing.loaders.of(type);
    Read seen = read.getOrDefault(type, new Read(0, false));
    Reading reading =
        new Reading(
            namespace,
            type.getName(),
            Classes.domainOf(type),
            seen.size(),
            isOfProgram(type) && scope.covers(type.getName(), false),
            seen.hasInitializer(),
            null,
            tracing.loaders.known(type),
            new int[0],
            List.of(),
            null);
    Defining.served(tracing, reading, type);
  }
}
