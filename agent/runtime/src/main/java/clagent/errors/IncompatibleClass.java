package clagent.errors;

import clagent.classes.KnownLoader;
import clagent.errors.Mismatch.Shape;
import clagent.format.event.ErrorClue.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the two jars that disagree about a class, and a copy of it that would do. */
final class IncompatibleClass {
  private static final int MAX_SUPERTYPES = 50;

  private IncompatibleClass() {}

  static String explain(Dossier dossier) {
    String message = dossier.incident.mishap.message();
    String said = message.split("\n| \\(", 2)[0];
    Mismatch mismatch = Mismatch.in(message);
    mismatch = mismatch != null ? mismatch : byInstruction(dossier, message);
    if (mismatch == null) {
      return dossier.caller(dossier.site()) + " met a class that does not fit: " + said;
    }
    Origin callee = dossier.around.locate(mismatch.callee(), dossier.loader());
    Origin caller =
        mismatch.caller() == null
            ? dossier.site()
            : dossier.around.locate(mismatch.caller(), dossier.loader());
    if (caller != null && caller.loader() != null && mismatch.shape() != Shape.LEAVES_ABSTRACT) {
      callee = dossier.around.locate(mismatch.callee(), caller.loader());
    }
    String who = dossier.caller(caller);
    dossier.add(Topic.CALLEE, callee);
    if (mismatch.member() != null) {
      dossier.add(Topic.MEMBER, mismatch.member(), null);
    }
    if (mismatch.export() != null) {
      dossier.add(Topic.EXPORT, mismatch.export(), null);
      return who
          + " uses "
          + callee.className()
          + ", which needs --add-exports "
          + mismatch.export();
    }
    String copy = betterCopy(dossier, mismatch, callee);
    if (mismatch.shape() == Shape.LEAVES_ABSTRACT) {
      return "%s (%s) does not implement %s of %s%s%s"
          .formatted(
              callee.className(),
              callee.jar(),
              mismatch.member(),
              who,
              copy,
              caller == null ? "" : dossier.wanted(callee, caller.className(), caller));
    }
    String advice = copy + dossier.wanted(caller, callee.className(), callee);
    if (mismatch.shape() == Shape.LACKS) {
      return who + " needs " + mismatch.qualified() + ", which " + callee.jar() + " lacks" + advice;
    } else if (mismatch.shape() == Shape.CHANGED) {
      return who
          + " was compiled against another "
          + callee.className()
          + " than that of "
          + callee.jar()
          + " ("
          + said
          + ")"
          + advice;
    }
    return who
        + " may not use "
        + mismatch.qualified()
        + " ("
        + callee.jar()
        + ")"
        + (caller == null || said.contains(" private ") ? "" : split(caller, callee))
        + advice;
  }

  /** Some messages name only a field (before JDK 21), or only the class that cannot be made. */
  private static @Nullable Mismatch byInstruction(Dossier dossier, String message) {
    if (dossier.incident.types.contains(InstantiationError.class.getName())) {
      return new Mismatch(Shape.CHANGED, null, message.replace('/', '.'), null, null);
    }
    Frame site = dossier.incident.site;
    MethodCode code = site == null ? null : dossier.files.codeOf(site);
    for (MethodCode.Step step : code == null ? List.<MethodCode.Step>of() : code.steps) {
      if (site != null
          && step.line() == site.element().getLineNumber()
          && step.name().equals(message)
          && !step.calls()
          && !step.descriptor().isEmpty()) {
        return new Mismatch(
            Shape.LACKS, null, step.owner(), Members.field(message, step.descriptor()), null);
      }
    }
    return null;
  }

  @SuppressWarnings("ReferenceEquality") // There is one for each loader.
  private static String split(Origin caller, Origin callee) {
    String name = Surroundings.packageOf(callee.className());
    KnownLoader one = callee.loader();
    KnownLoader other = caller.loader();
    return one != null
            && other != null
            && one != other
            && name.equals(Surroundings.packageOf(caller.className()))
        ? ": package " + name + " is split over loaders " + one.name + " and " + other.name
        : "";
  }

  /** Notes the nearest members too. */
  private static String betterCopy(Dossier dossier, Mismatch mismatch, Origin callee) {
    String member = mismatch.member();
    if (member == null
        || (mismatch.shape() != Shape.LACKS && mismatch.shape() != Shape.LEAVES_ABSTRACT)) {
      return "";
    }
    for (String near :
        Members.nearest(
            member,
            membersOf(
                callee, dossier, mismatch.shape() == Shape.LACKS && !member.contains("<init>")))) {
      dossier.add(Topic.NEAREST, near, null);
    }
    for (Origin place : dossier.around.path(callee.className(), dossier.loader())) {
      if (!Objects.equals(place.source(), callee.source())
          && membersOf(
                  place, dossier, mismatch.shape() == Shape.LACKS && !member.contains("<init>"))
              .contains(member)) {
        dossier.add(Topic.BETTER_COPY, place);
        return "; the copy in " + place.jar() + " has it, but is hidden";
      }
    }
    return "";
  }

  /** Inherited ones are looked for in the same jar only. */
  private static List<String> membersOf(Origin type, Dossier dossier, boolean inherited) {
    List<String> all = new ArrayList<>();
    List<String> types = new ArrayList<>(List.of(type.className()));
    for (int i = 0; i < types.size() && i < (inherited ? MAX_SUPERTYPES : 1); i++) {
      Members members =
          Members.of(dossier.around.bytesOf(new Origin(types.get(i), null, type.source())));
      all.addAll(members.declared);
      types.addAll(members.supertypes);
    }
    return all;
  }
}
