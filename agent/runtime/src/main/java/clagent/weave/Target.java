package clagent.weave;

import org.jspecify.annotations.Nullable;

/**
 * A method to hook, and which of its local variable slots go to the hook.
 *
 * @param field where the subject is a field of that slot's object: its owner, name and descriptor
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Target(
    String name,
    String descriptor,
    Point point,
    int subject,
    int detail,
    int number,
    String @Nullable [] field) {

  static final int NONE = -1;

  /** As the detail: all the arguments, in an array. */
  static final int ARGUMENTS = -2;

  /** As the number: 1. */
  static final int ONE = -3;

  Target(String name, String descriptor, Point point, int subject, int detail, int number) {
    this(name, descriptor, point, subject, detail, number, null);
  }

  Target(String name, String descriptor, Point point, int subject, int detail) {
    this(name, descriptor, point, subject, detail, NONE, null);
  }

  /** Whether this is the loadClass through which the JVM resolves names. */
  boolean isCalledByJvm() {
    return name.equals("loadClass") && descriptor.startsWith("(Ljava/lang/String;)");
  }

  /** Whether this is where a constructor's method handle makes its object. */
  boolean allocatesForHandle() {
    return field != null && name.equals("allocateInstance");
  }
}
