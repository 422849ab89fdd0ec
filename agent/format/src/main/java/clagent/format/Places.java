package clagent.format;

/** The one way in which a place in the code is printed. */
public final class Places {
  private Places() {}

  /** Such as a.B.method:12; without the line where that is not known. */
  public static String of(StackTraceElement frame) {
    StringBuilder place = new StringBuilder(160); // Growing it would cost as much again.
    place.append(frame.getClassName()).append('.').append(frame.getMethodName());
    int line = frame.getLineNumber();
    return (line > 0 ? place.append(':').append(line) : place).toString();
  }
}
