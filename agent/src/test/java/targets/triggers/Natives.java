package targets.triggers;

/** Has a class initialized through JNI, by a native method that the JDK ships. */
public final class Natives {
  static class Parent {
    static Object held = new Object();
  }

  static class Asked extends Parent {
    static Object own = new Object();
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
    factory
        .getMethod("hasStaticInitializerForSerialization", Class.class)
        .invoke(factory.getMethod("getReflectionFactory").invoke(null), Asked.class);
  }
}
