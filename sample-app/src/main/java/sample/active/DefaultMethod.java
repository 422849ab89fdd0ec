package sample.active;

import static sample.Narrator.initializing;
import static sample.Narrator.lookFor;

/** Scenario 6: an implementer initializes only those interfaces that have a default method. */
public final class DefaultMethod {
  interface WithDefault {
    Object MARK = mark(WithDefault.class);

    default void greet() {}
  }

  interface Plain {
    Object MARK = mark(Plain.class);
  }

  static class Implementer implements WithDefault, Plain {
    static {
      initializing(Implementer.class);
    }
  }

  /** An interface can have no static block, so a field's value speaks for it. */
  private static Object mark(Class<?> type) {
    initializing(type);
    return type;
  }

  public static void run() {
    new Implementer();
    lookFor("WithDefault's trigger DEFAULT_METHOD_INTERFACE; Plain is never initialized");
  }
}
