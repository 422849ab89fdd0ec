package clagent.analysis.finding;

import clagent.analysis.Failure;
import clagent.format.JavaReleases;

/** Why the JVM refused a definition, and what to do about it. */
enum LinkageFault {
  VERSION(
      "compiled for a newer Java",
      "Run on a newer JDK, or use a build of the library for this one (javac --release)."),
  FORMAT(
      "malformed class file",
      "Replace the file, or fix the tool that rewrote it (a shading or filtering step, an agent)."),
  DUPLICATE(
      "defined twice in one loader",
      "Call findLoadedClass before defineClass, both under the loader's getClassLoadingLock."),
  WRONG_NAME(
      "the file holds another class",
      "Check the name's letter case, and that the path starts at the root of the packages."),
  MISSING_SUPERTYPE(
      "a supertype is missing",
      "If the class is needed, put the jar with its supertype on the path of the same loader."),
  INCOMPATIBLE_SUPERTYPE(
      "a supertype has changed",
      "Use the version of the supertype that the class was compiled against, in a loader that gives"
          + " it access."),
  REFUSED(
      "refused for its package, seal or signature",
      "Keep each sealed or signed package in one jar, and define nothing in java.*."),
  OTHER("the definition threw", "Fix the cause of the exception.");

  private final String description;
  private final String advice;

  LinkageFault(String description, String advice) {
    this.description = description;
    this.advice = advice;
  }

  String describe(String thrown) {
    JavaReleases releases = this == VERSION ? JavaReleases.in(thrown) : null;
    return releases == null ? description : releases.describe();
  }

  String advice(String thrown) {
    JavaReleases releases = this == VERSION ? JavaReleases.in(thrown) : null;
    if (releases == null) {
      return advice;
    }
    return releases.preview()
        ? "Run on exactly Java " + releases.compiledFor() + ", with --enable-preview."
        : "Run on Java %s or later, or use a build of the library for Java %s (javac --release)."
            .formatted(releases.compiledFor(), releases.running());
  }

  static LinkageFault of(Failure failure) {
    String thrown = failure.thrown();
    return switch (Failure.type(thrown)) {
      case "java.lang.UnsupportedClassVersionError" -> VERSION;
      case "java.lang.ClassFormatError" -> FORMAT;
      case "java.lang.LinkageError" -> thrown.contains("attempted duplicate") ? DUPLICATE : OTHER;
      case "java.lang.NoClassDefFoundError" ->
          thrown.contains("(wrong name: ") ? WRONG_NAME : MISSING_SUPERTYPE;
      case "java.lang.IncompatibleClassChangeError",
          "java.lang.IllegalAccessError",
          "java.lang.ClassCircularityError",
          "java.lang.VerifyError" ->
          INCOMPATIBLE_SUPERTYPE;
      case "java.lang.SecurityException" -> REFUSED;
      default -> OTHER;
    };
  }
}
