package clagent.errors;

import clagent.classes.Jdk;
import clagent.classes.KnownClass;
import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.hotspot.Classes;
import clagent.hotspot.LoaderFields;
import clagent.jars.Jars;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds classes and jars as a loader sees them, without asking it. It keeps no loader. */
final class Surroundings {
  private final Loaders loaders;
  private final Jars jars;
  private final ClassFiles files;

  Surroundings(Loaders loaders, Jars jars, ClassFiles files) {
    this.loaders = loaders;
    this.jars = jars;
    this.files = files;
  }

  /**
   * The jars and directories of a loader's ancestors and then its own, each as a place for a class.
   */
  List<Origin> path(String className, @Nullable KnownLoader loader) {
    List<Origin> path = new ArrayList<>();
    for (Namespace namespace : lineOf(loader)) {
      List<Origin> own = new ArrayList<>();
      for (String source : jars.sourcesOf(namespace)) {
        own.add(new Origin(className, namespace.loader, source));
      }
      path.addAll(0, own);
    }
    return path;
  }

  /** The class that a name stands for in a loader's code. */
  Origin locate(String className, @Nullable KnownLoader from) {
    for (Namespace namespace : lineOf(from)) {
      Origin defined = definedIn(namespace, className);
      if (defined != null) {
        return defined;
      }
    }
    String module = jdkModuleOf(className);
    if (module != null) {
      return new Origin(className, null, "jrt:/" + module);
    }
    for (Origin place : path(className, from)) { // Its definition may be what has failed.
      if (bytesOf(place) != null) {
        return place;
      }
    }
    List<Origin> copies = copiesOf(className); // OSGi and its like delegate past the parents.
    return copies.size() == 1 ? copies.get(0) : new Origin(className, null, null);
  }

  /** Every live class of this name. */
  List<Origin> copiesOf(String className) {
    List<Origin> copies = new ArrayList<>();
    for (KnownLoader loader : loaders.live()) {
      Namespace namespace = loaders.open(loader);
      Origin defined = namespace == null ? null : definedIn(namespace, className);
      if (defined != null) {
        copies.add(defined);
      }
    }
    return copies;
  }

  Origin of(Class<?> type) {
    Namespace namespace = loaders.of(type);
    return new Origin(
        type.getName(),
        namespace.loader,
        Jdk.owns(type)
            ? "jrt:/" + type.getModule().getName()
            : namespace.sourceOf(Classes.domainOf(type)).text());
  }

  byte @Nullable [] bytesOf(Origin origin) {
    return origin.source() == null ? null : files.read(origin.source(), origin.className());
  }

  /** The module of this JDK that has the class's package, resolved or not. */
  static @Nullable String jdkModuleOf(String className) {
    for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
      if (module.descriptor().packages().contains(packageOf(className))) {
        return module.descriptor().name();
      }
    }
    return null;
  }

  static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('.')));
  }

  private @Nullable Origin definedIn(Namespace namespace, String className) {
    KnownClass known = namespace.classes.get(className);
    Class<?> type = known == null ? null : known.type();
    return type == null ? null : of(type);
  }

  /** A loader, its parent, and so on. */
  private List<Namespace> lineOf(@Nullable KnownLoader loader) {
    List<Namespace> line = new ArrayList<>();
    Namespace namespace = loader == null ? null : loaders.open(loader);
    for (ClassLoader up = namespace == null ? null : namespace.classLoader;
        up != null;
        up = LoaderFields.parentOf(up)) {
      line.add(loaders.of(up));
    }
    return line;
  }
}
