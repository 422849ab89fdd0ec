package targets.triggers;

import java.io.IOException;

/** Initializers that throw. What is printed shows that the program's view is unchanged. */
public final class Failures {
  static class Broken {
    static int n = fail();
  }

  static class Dependent {
    static int n = Broken.n;
  }

  static class Latecomer {
    static int n = Broken.n;
  }

  static class BrokenBase {
    static int n = fail();
  }

  static class Orphan extends BrokenBase {
    static int own = 1;
  }

  static class Recovering {
    static int n;

    static {
      try {
        n = fail();
      } catch (IllegalStateException handled) {
        n = 1;
      }
    }
  }

  static class Circular {
    static int n = failInCircles();
  }

  static class Afterwards {
    static int n = 1;
  }

  static int fail() {
    throw new IllegalStateException(
        "outer", new IOException("middle", new ArithmeticException("root")));
  }

  static int failInCircles() {
    RuntimeException first = new RuntimeException("first");
    first.initCause(new RuntimeException("second", first));
    throw first;
  }

  public static void main(String[] args) {
    attempt(() -> Dependent.n++); // initializes(Dependent, GET_STATIC) state(Dependent, FAILED)
    attempt(() -> Broken.n++); // state(Broken, FAILED)
    attempt(() -> Latecomer.n++); // initializes(Latecomer, GET_STATIC) state(Latecomer, FAILED)
    attempt(() -> Orphan.own++); // initializes(BrokenBase, SUPERCLASS, onBehalfOf=Orphan)
    attempt(() -> Recovering.n++); // initializes(Recovering, GET_STATIC, failure=)
    attempt(() -> Circular.n++); // initializes(Circular, GET_STATIC)
    new Afterwards(); // initializes(Afterwards, NEW, enclosingInit=, parentSpanId=0)
  }

  private static void attempt(Runnable use) {
    try {
      use.run();
    } catch (LinkageError e) {
      e.printStackTrace(System.out);
    }
  }
}
