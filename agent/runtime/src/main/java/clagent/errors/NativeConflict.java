package clagent.errors;

import clagent.classes.KnownLoader;
import clagent.classes.Loaders;
import clagent.classes.Namespace;
import clagent.format.event.ErrorClue.Topic;
import clagent.hotspot.LibraryFields;

/** Finds the loader that a native library belongs to. */
final class NativeConflict {
  private NativeConflict() {}

  static String explain(Dossier dossier, Loaders loaders) {
    String library =
        dossier
            .incident
            .mishap
            .message()
            .replaceAll(
                "(?s)^Native Library | (?:already|is being) loaded in another classloader$", "");
    KnownLoader asker = dossier.loader();
    String asks =
        dossier.caller(dossier.site())
            + (asker == null ? "" : " in loader " + asker.name)
            + " cannot load "
            + Origin.shorten(library);
    dossier.add(Topic.LIBRARY, library, null);
    for (KnownLoader loader : loaders.live()) {
      Namespace namespace = loaders.open(loader);
      ClassLoader alive = namespace == null ? null : namespace.classLoader;
      Class<?> owner = alive == null ? null : LibraryFields.classThatLoaded(library, alive);
      if (owner != null) {
        dossier.add(Topic.OWNER, dossier.around.of(owner));
        return asks
            + ", which belongs to loader "
            + loader.name
            + (loader.wasClosedBy(dossier.incident.born)
                ? " (closed, but not collected)"
                : " (live)");
      }
    }
    return asks + ", which belongs to another loader";
  }
}
