package clagent.format;

import java.util.List;

/** The exceptions by which a library finds that something optional is not there, or not open. */
public final class Absence {
  private static final List<String> TYPES =
      List.of(
          "java.lang.ClassNotFoundException",
          "java.lang.NoClassDefFoundError",
          "java.lang.UnsatisfiedLinkError",
          "java.lang.UnsupportedClassVersionError",
          "java.lang.UnsupportedOperationException",
          "java.lang.NoSuchMethod",
          "java.lang.NoSuchField",
          "java.lang.IllegalAccess",
          "java.lang.reflect.InaccessibleObjectException");

  private Absence() {}

  /** Whether one of them is in the chain of a failure, as events give it. */
  public static boolean causes(String failure) {
    for (String type : TYPES) {
      if (failure.startsWith(type) || failure.contains("\nCaused by: " + type)) {
        return true;
      }
    }
    return false;
  }
}
