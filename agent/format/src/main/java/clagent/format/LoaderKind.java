package clagent.format;

/** A bounded description of a loader, fit for a metric label. */
public enum LoaderKind {
  BOOTSTRAP,
  PLATFORM,
  APP,
  /** Any other loader whose class is the JDK's, such as a plain URLClassLoader. */
  JDK,
  CUSTOM
}
