package clagent.format;

/** Where a definition's bytes came from, going by its code source. */
public enum SourceKind {
  JAR,
  NESTED_JAR,
  DIRECTORY,
  /** A module of the run-time image. */
  RUNTIME,
  URL,
  /** No location was given, or the class was made at run time. */
  GENERATED
}
