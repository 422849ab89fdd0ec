package clagent.errors;

import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.format.event.ErrorClue.Topic;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the two classes of one name that have met. */
final class FailedCast {
  /** How the JVM ends the name of a loader. */
  private static final Pattern LOADER =
      Pattern.compile("'(?:app|platform|bootstrap)'(?! @)| @\\p{XDigit}+\\b");

  private FailedCast() {}

  static String explain(Dossier dossier, Loaders loaders) {
    String who = dossier.caller(dossier.site());
    String name = dossier.incident.mishap.className();
    String message = dossier.incident.mishap.message();
    if (name == null) {
      return who + " violates a loader constraint";
    }
    Map<KnownLoader, Origin> copies = new LinkedHashMap<>();
    Class<?> held = Casts.supertypeNamed(name, Casts.classOfObject(message, loaders));
    if (held != null) {
      add(copies, dossier.around.of(held));
    }
    // Past the first of its two loaders, a cast's message names the loader of the target.
    for (Matcher named = LOADER.matcher(message); named.find() && copies.size() < 2; ) {
      KnownLoader loader = Casts.loaderIn(named.group(), loaders);
      if (loader != null) {
        Origin seen = dossier.around.locate(name, loader);
        add(copies, seen.loader() == null ? new Origin(name, loader, seen.source()) : seen);
      }
    }
    List<Origin> live = copies.size() < 2 ? dossier.around.copiesOf(name) : List.of();
    for (Origin copy : live.size() == 2 ? live : List.<Origin>of()) {
      add(copies, copy);
    }
    List<Origin> pair = new ArrayList<>(copies.values());
    if (pair.size() < 2) {
      return who + " has met two classes named " + name;
    }
    boolean cast = dossier.incident.types.contains(ClassCastException.class.getName());
    dossier.add(Topic.NAMESAKE, pair.get(0));
    dossier.add(Topic.CALLEE, pair.get(1));
    String one = describe(pair.get(0), dossier.incident.born);
    String other = describe(pair.get(1), dossier.incident.born);
    return cast && message.startsWith("class ")
        ? who + " casts " + name + " of " + one + " to that of " + other
        : who + " brings together " + name + " of " + one + " and that of " + other;
  }

  private static void add(Map<KnownLoader, Origin> copies, Origin copy) {
    KnownLoader loader = copy.loader();
    if (loader != null) {
      copies.putIfAbsent(loader, copy);
    }
  }

  private static String describe(Origin copy, long time) {
    KnownLoader loader = Objects.requireNonNull(copy.loader());
    String name =
        loader.isBuiltIn() || loader.name.endsWith("#" + loader.id)
            ? loader.name
            : loader.name + "#" + loader.id;
    return "loader "
        + name
        + " ("
        + (loader.wasClosedBy(time) ? "closed" : "live")
        + (copy.jar().startsWith("loader ") ? "" : ", " + copy.jar())
        + ")";
  }
}
