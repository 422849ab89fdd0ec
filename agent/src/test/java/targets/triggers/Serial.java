package targets.triggers;

import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.util.List;

/** Prints what a class's shape decides: its default serialVersionUID and its members. */
@SuppressWarnings("serial")
public final class Serial {
  static class Without implements Serializable {
    int field;
  }

  static class With implements Serializable {
    static Object held = new Object();
  }

  static class Heir extends With {}

  static class Both extends Without {
    static Object held = new Object();
  }

  interface Marker extends Serializable {}

  public static void main(String[] args) throws ReflectiveOperationException {
    new Without(); // loads(Without, NEW)
    Class<?> factoryClass = Class.forName("sun.reflect.ReflectionFactory");
    Object factory = factoryClass.getMethod("getReflectionFactory").invoke(null);
    Method hasInitializer =
        factoryClass.getMethod("hasStaticInitializerForSerialization", Class.class);
    for (Class<?> type : List.of(Without.class, With.class, Heir.class, Both.class, Marker.class)) {
      System.out.println(ObjectStreamClass.lookup(type).getSerialVersionUID());
      System.out.println(hasInitializer.invoke(factory, type));
      System.out.println(type.getDeclaredMethods().length + " " + type.getDeclaredFields().length);
    }
  }
}
