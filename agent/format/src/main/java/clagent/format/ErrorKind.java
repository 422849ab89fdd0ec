package clagent.format;

/** What an error of class loading or linking is about. */
public enum ErrorKind {
  /** A NoClassDefFoundError, or a ClassNotFoundException that ended a thread. */
  MISSING_CLASS,
  /** A class is not as its user was compiled to expect. */
  INCOMPATIBLE_CLASS,
  /** A cast between two classes of one name, or a violated loader constraint. */
  FAILED_CAST,
  /** A request that failed after its loader was closed. */
  CLOSED_LOADER_USED,
  NATIVE_LIBRARY_CONFLICT,
  /** A ServiceConfigurationError. */
  SERVICE_ERROR,
  /** Whatever a static initializer threw. */
  FAILED_INITIALIZER,
  /** The use of a class whose initializer failed earlier. */
  FAILED_CLASS_USED,
  /** A definition that was refused for the class file itself. */
  REFUSED_DEFINITION
}
