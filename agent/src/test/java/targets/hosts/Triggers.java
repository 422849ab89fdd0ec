package targets.hosts;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** One initialization of each kind, to be run in every host. It prints their order. */
public final class Triggers {
  static class Made {
    static int order = say("Made");
  }

  static class Read {
    static int order = say("Read");
  }

  static class Written {
    static int order = say("Written");
  }

  static class Called {
    static int order = say("Called");

    static void call() {}
  }

  static class Parent {
    static int order = say("Parent");
  }

  interface Defaults {
    int ORDER = say("Defaults");

    default void call() {}
  }

  static class Child extends Parent implements Defaults {}

  static class Named {
    static int order = say("Named");
  }

  static class Handled {
    static int order = say("Handled");

    static void call() {}
  }

  static class Broken {
    static int order = Integer.parseInt("broken");
  }

  static class Element {
    static int order = say("Element");
  }

  static int say(String name) {
    System.out.println(name);
    return 1;
  }

  public static void main(String[] args) throws Throwable {
    Object made = new Made(); // initializes(Made, NEW)
    int read = Read.order; // initializes(Read, GET_STATIC)
    Written.order = read; // initializes(Written, PUT_STATIC)
    Called.call(); // initializes(Called, INVOKE_STATIC)
    // initializes(Parent, SUPERCLASS) initializes(Defaults, DEFAULT_METHOD_INTERFACE)
    new Child().call();
    Class.forName("targets.hosts.Triggers$Named"); // initializes(Named, REFLECTION)
    MethodType type = MethodType.methodType(void.class);
    var handle = MethodHandles.lookup().findStatic(Handled.class, "call", type);
    handle.invokeExact(); // initializes(Handled, METHOD_HANDLE)
    try {
      Written.order = Broken.order; // initializes(Broken, GET_STATIC)
    } catch (ExceptionInInitializerError expected) {
      say(expected.getCause().toString());
    }
    Object[] array = new Element[1]; // state(Element, NOT_INITIALIZED)
    say(made.getClass().getName() + " " + array.length);
  }
}
