package clagent.errors;

import clagent.classes.KnownLoader;
import clagent.format.ErrorKind;
import clagent.format.event.ErrorClue.Topic;
import clagent.jars.Contents;
import java.io.File;
import java.lang.module.ModuleFinder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Looks for a class that was not found, and for what is there in its place. */
final class MissingClass {
  private static final int MAX_NAMED = 20;
  private static final int MAX_ALIKE = 3;

  private final Dossier dossier;
  private final String name;
  private final List<Origin> path;
  private final List<Origin> twins = new ArrayList<>();
  private final List<Origin> misplaced = new ArrayList<>();
  private final List<Origin> withPackage = new ArrayList<>();
  private final List<String> absent = new ArrayList<>();
  private @Nullable Origin present;

  private MissingClass(Dossier dossier) {
    this.dossier = dossier;
    this.name = String.valueOf(dossier.incident.mishap.className());
    this.path = dossier.around.path(name, dossier.loader());
  }

  static String explain(Dossier dossier) {
    return new MissingClass(dossier).explain();
  }

  private String explain() {
    String subclass = dossier.incident.mishap.defining();
    Origin caller =
        subclass == null ? dossier.site() : dossier.around.locate(subclass, dossier.loader());
    String needs =
        dossier.caller(caller) + " needs " + name + (subclass == null ? "" : " as a supertype");
    search();
    KnownLoader loader = dossier.loader();
    String loaderName = loader == null ? "its loader" : "loader " + loader.name;
    if (dossier.kind == ErrorKind.CLOSED_LOADER_USED) {
      boolean missed =
          dossier.incident.types.contains(ClassNotFoundException.class.getName())
              || dossier.incident.types.contains(NoClassDefFoundError.class.getName());
      if (!missed || present != null || !absent.isEmpty() || path.isEmpty()) {
        return needs + " from " + loaderName + ", which is closed";
      }
      dossier.kind = ErrorKind.MISSING_CLASS; // It would have missed while it was open too.
    }
    noteSearched();
    return needs + ", which " + loaderName + " cannot find" + likelyCause(caller);
  }

  private void search() {
    String file = ClassFiles.pathOf(name);
    String folder = file.substring(0, file.lastIndexOf('/') + 1);
    String ending = "/" + file.substring(folder.length());
    for (Origin place : path) {
      String source = String.valueOf(place.source());
      Contents contents = dossier.files.open(source);
      boolean hasPackage = false;
      for (String other : contents == null ? List.<String>of() : contents.paths()) {
        if (other.equals(file)) {
          present = present == null ? place : present;
        } else if (other.endsWith(ending) && (other.endsWith("/" + file) || isTwin(other, file))) {
          noteAlike(other, place);
        }
        hasPackage |=
            !folder.isEmpty()
                && other.startsWith(folder)
                && other.endsWith(".class")
                && other.indexOf('/', folder.length()) < 0;
      }
      if (contents == null) {
        absent.add(source);
      } else if (hasPackage) {
        withPackage.add(place);
      }
    }
    if (present != null) {
      dossier.add(Topic.PRESENT, present);
    }
  }

  /** A path does not tell a shading prefix from a folder such as BOOT-INF; the file's name does. */
  private void noteAlike(String file, Origin place) {
    Contents contents = dossier.files.open(String.valueOf(place.source()));
    String declared = Members.of(contents == null ? null : contents.read(file)).className;
    if (declared.equals(name)) {
      misplaced.add(new Origin(file, place.loader(), place.source()));
    } else if (ClassFiles.pathOf(declared).equals(file) && isTwin(file, ClassFiles.pathOf(name))) {
      twins.add(new Origin(declared, place.loader(), place.source()));
    }
  }

  /** Alike but for the first package (javax, jakarta), a prefix (shading) or a number (lang3). */
  private static boolean isTwin(String other, String file) {
    String rest = file.substring(file.indexOf('/') + 1);
    String otherRest = other.substring(other.indexOf('/') + 1);
    return (rest.contains("/") && other.endsWith("/" + rest))
        || (otherRest.contains("/") && file.endsWith("/" + otherRest))
        || other.replaceAll("\\d", "").equals(file.replaceAll("\\d", ""));
  }

  private void noteSearched() {
    Map<KnownLoader, List<String>> byLoader = new LinkedHashMap<>();
    for (Origin place : path) {
      List<String> own = byLoader.getOrDefault(place.loader(), new ArrayList<>());
      own.add(place.jar());
      byLoader.put(place.loader(), own);
    }
    for (Map.Entry<KnownLoader, List<String>> one : byLoader.entrySet()) {
      List<String> all = one.getValue();
      String named = String.join(", ", all.subList(0, Math.min(all.size(), MAX_NAMED)));
      dossier.add(
          Topic.SEARCHED,
          new Origin(
              named + (all.size() > MAX_NAMED ? " and " + (all.size() - MAX_NAMED) + " more" : ""),
              one.getKey(),
              null));
    }
    for (String source : firstFew(absent)) {
      dossier.add(Topic.ABSENT_ENTRY, source, null);
    }
  }

  /** Notes every cause that fits, and returns the likeliest as the end of a sentence. */
  private String likelyCause(@Nullable Origin caller) {
    List<String> causes = new ArrayList<>();
    if (present != null) {
      return ", though " + present.jar() + " has it";
    }
    inModules(causes);
    for (Origin twin : firstFew(twinsFor(caller))) {
      dossier.add(Topic.TWIN, twin);
      causes.add(twin.jar() + " has " + twin.className() + " instead");
    }
    Departure departure = Departure.of(name);
    if (departure != null) {
      dossier.add(Topic.LEFT_JDK, departure.replacement(), String.valueOf(departure.release()));
      causes.add("it left the JDK in Java " + departure.release());
    }
    for (Origin file : firstFew(misplaced)) {
      dossier.add(Topic.MISPLACED, file);
      causes.add(file.jar() + " has it in a folder that is not searched, as " + file.className());
    }
    for (Origin place : firstFew(withPackage)) {
      dossier.add(Topic.SAME_PACKAGE, place);
      causes.add(place.jar() + " has its package, but not this class");
    }
    if (!absent.isEmpty()) {
      causes.add(absent.get(0) + " is on the path, but cannot be read");
    }
    return (causes.isEmpty() ? "" : "; " + causes.get(0))
        + dossier.wanted(caller, name, withPackage.isEmpty() ? null : withPackage.get(0));
  }

  /**
   * Where the library itself is on the path, its version is at fault, and a copy that another has
   * shaded is beside the point. A new first package (jakarta) is not: several jars share the old.
   */
  private List<Origin> twinsFor(@Nullable Origin caller) {
    boolean supplied = false;
    for (Origin place : withPackage) {
      supplied |= caller == null || !Objects.equals(place.source(), caller.source());
    }
    List<Origin> likely = new ArrayList<>();
    for (Origin twin : twins) {
      if (!supplied || pastFirstPackage(twin.className()).equals(pastFirstPackage(name))) {
        likely.add(twin);
      }
    }
    return likely;
  }

  private static String pastFirstPackage(String className) {
    return className.substring(className.indexOf('.') + 1);
  }

  private static <T> List<T> firstFew(List<T> all) {
    return all.subList(0, Math.min(all.size(), MAX_ALIKE));
  }

  private void inModules(List<String> causes) {
    String module = Surroundings.jdkModuleOf(name);
    Origin inJdk = new Origin(name, null, "jrt:/" + module);
    if (module == null) {
      onModulePath(causes);
    } else if (dossier.around.bytesOf(inJdk) == null) {
      if (Departure.of(name) == null) {
        withPackage.add(0, inJdk);
      }
    } else if (ModuleLayer.boot().findModule(module).isEmpty()) {
      dossier.add(Topic.UNRESOLVED_MODULE, module, null);
      causes.add("its module " + module + " is not resolved");
    } else {
      dossier.add(Topic.PRESENT, inJdk);
      causes.add("it is in the JDK's " + module + ", which that loader does not delegate to");
    }
  }

  private void onModulePath(List<String> causes) {
    for (String entry : System.getProperty("jdk.module.path", "").split(File.pathSeparator, -1)) {
      File[] inside = entry.isEmpty() ? null : new File(entry).listFiles();
      List<File> candidates = new ArrayList<>(inside == null ? List.of() : List.of(inside));
      candidates.add(new File(entry));
      for (File candidate : entry.isEmpty() ? List.<File>of() : candidates) {
        Origin place = new Origin(name, null, candidate.getPath());
        if (dossier.around.bytesOf(place) != null) {
          dossier.add(Topic.UNRESOLVED_MODULE, moduleIn(candidate), null);
          causes.add(place.jar() + " has it, but its module is not resolved");
          return;
        }
      }
    }
  }

  private static String moduleIn(File jar) {
    try {
      return ModuleFinder.of(jar.toPath()).findAll().iterator().next().descriptor().name();
    } catch (RuntimeException noModule) {
      return "ALL-MODULE-PATH";
    }
  }
}
