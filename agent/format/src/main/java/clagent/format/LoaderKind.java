package clagent.format;

/** A bounded description of a loader, fit for a metric label. */
public enum LoaderKind {
  BOOTSTRAP,
  PLATFORM,
  APP,
  /** Any other loader whose class is the JDK's, such as a plain URLClassLoader. */
  JDK,
  CUSTOM;

  /** Whether it is one of the three that last as long as the JVM. */
  public boolean isBuiltIn() {
    return this == BOOTSTRAP || this == PLATFORM || this == APP;
  }
}
