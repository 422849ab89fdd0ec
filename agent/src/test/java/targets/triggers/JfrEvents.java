package targets.triggers;

import jdk.jfr.Event;
import jdk.jfr.Registered;

/** JFR rewrites the initializer of each event class, after every transformer has run. */
public final class JfrEvents {
  private JfrEvents() {}

  static class Read {
    static int n = 1;
  }

  static class Called {
    static int n = 1;

    static int get() {
      return n;
    }
  }

  static class Made {
    static int n = 1;
  }

  static class Left {
    static int n = 1;
  }

  static class Plain extends Event {
    static int read = Read.n; // initializes(Read, GET_STATIC)
    static int called = Called.get(); // initializes(Called, INVOKE_STATIC)
  }

  static class Derived extends Plain {
    static Object made = new Made(); // initializes(Made, NEW)
  }

  @Registered(false)
  static class Unregistered extends Event {
    static int read = Left.n; // initializes(Left, GET_STATIC)
  }

  public static void main(String[] args) {
    new Derived();
    new Unregistered();
  }
}
