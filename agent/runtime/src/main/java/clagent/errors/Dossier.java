package clagent.errors;

import clagent.classes.KnownLoader;
import clagent.format.ErrorKind;
import clagent.format.event.ErrorClue;
import clagent.format.event.ErrorClue.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The clues to one error, as they are gathered. */
final class Dossier {
  final Incident incident;
  final Surroundings around;
  final ClassFiles files;
  final List<ErrorClue> clues = new ArrayList<>();

  /** What the error has turned out to be about. */
  ErrorKind kind;

  Dossier(Incident incident, Surroundings around, ClassFiles files) {
    this.incident = incident;
    this.around = around;
    this.files = files;
    this.kind = incident.mishap.kind();
  }

  /** The class of the code that met the error; null where that was the JDK's. */
  @Nullable Origin site() {
    Frame site = incident.site;
    if (site == null) {
      return null;
    }
    return site.loader() == null
        ? around.locate(site.className(), incident.mishap.loader())
        : new Origin(site.className(), site.loader(), site.source());
  }

  /** The loader through which the error's names are seen. */
  @Nullable KnownLoader loader() {
    Origin site = incident.loader() == null ? site() : null;
    return site == null ? incident.loader() : site.loader();
  }

  /** Notes the caller, and names it for a sentence: by its line, where it is the code that ran. */
  String caller(@Nullable Origin caller) {
    if (caller == null) {
      return "JDK code";
    }
    add(Topic.CALLER, caller);
    Frame site = incident.site;
    return (site != null && site.className().equals(caller.className())
            ? site.place()
            : caller.className())
        + " ("
        + caller.jar()
        + ")";
  }

  void add(Topic topic, Origin origin) {
    KnownLoader loader = origin.loader();
    clues.add(
        new ErrorClue(
            incident.id,
            topic,
            origin.className(),
            loader == null ? null : loader.ref,
            origin.source(),
            Artifact.of(origin, files).version()));
  }

  void add(Topic topic, String name, @Nullable String version) {
    clues.add(new ErrorClue(incident.id, topic, name, null, null, version));
  }

  /** Notes what the caller's jar asks for, and returns that as the end of a sentence. */
  String wanted(@Nullable Origin caller, String className, @Nullable Origin supplier) {
    if (caller == null
        || (supplier != null && Objects.equals(caller.source(), supplier.source()))) {
      return "";
    }
    Artifact.Need need =
        Artifact.of(caller, files)
            .needFor(className, supplier == null ? null : Artifact.of(supplier, files));
    if (need == null) {
      return "";
    }
    add(Topic.WANTED, need.name(), need.version());
    return need.version() == null && supplier != null
        ? ""
        : "; "
            + caller.jar()
            + " asks for "
            + need.name()
            + (need.version() == null ? "" : " " + need.version());
  }
}
