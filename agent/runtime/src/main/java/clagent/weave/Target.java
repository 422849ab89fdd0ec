package clagent.weave;

/**
 * A method to hook.
 *
 * @param advice the class whose Byte Buddy advice goes around it; without exit advice of its own it
 *     gets {@link Advices.Exit}
 */
public record Target(
    boolean isStatic, String name, String descriptor, Point point, Class<?> advice) {

  /** An instance method, given as its name and descriptor: {@code close()V}. */
  public static Target method(String signature, Point point, Class<?> advice) {
    return of(false, signature, point, advice);
  }

  public static Target staticMethod(String signature, Point point, Class<?> advice) {
    return of(true, signature, point, advice);
  }

  /** The name of its method among the {@link Templates}. */
  public String template() {
    String type = advice.getName();
    return name.replace('<', '_').replace('>', '_')
        + type.substring(type.lastIndexOf('$'))
        + (isStatic ? "$static$" : "$")
        + point.name();
  }

  private static Target of(boolean isStatic, String signature, Point point, Class<?> advice) {
    int parameters = signature.indexOf('(');
    return new Target(
        isStatic,
        signature.substring(0, parameters),
        signature.substring(parameters),
        point,
        advice);
  }
}
