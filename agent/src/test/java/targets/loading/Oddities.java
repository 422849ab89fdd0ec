package targets.loading;

import java.util.Arrays;
import java.util.concurrent.Callable;

/** Requests and failures that are legal and strange. What is printed must not change. */
public final class Oddities {
  private static final String PREFIX = "targets.loading.Oddities$";

  static class Wanted {}

  static class Substitute {}

  static class Retried {}

  static class Throwing {
    static int n = fail();
  }

  static class Last {
    static int n = 1;
  }

  /** Prints when its methods run, which only the program may make them do. */
  static class Talkative extends Error {
    private static final long serialVersionUID = 1;

    Talkative() {
      super("the message");
    }

    @Override
    public String getMessage() {
      System.out.println("getMessage");
      return "overridden";
    }

    @Override
    public synchronized Throwable getCause() {
      System.out.println("getCause");
      return null;
    }
  }

  static class Odd extends Copier {
    private boolean tried;

    Odd() {
      super("odd", null);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
      if (name.endsWith("$Wanted")) {
        return super.loadClass(PREFIX + "Substitute");
      }
      if (name.endsWith("$Retried") && !tried) {
        tried = true;
        return loadClass(name);
      }
      return name.equals("gives.Null") ? null : super.loadClass(name);
    }
  }

  static int fail() {
    throw new Talkative();
  }

  public static void main(String[] args) {
    ClassLoader app = Oddities.class.getClassLoader();
    for (String name :
        Arrays.asList(
            null, "", "a/b", "[I", "[Lno.Such;", "java.lang.NoSuch", "x".repeat(70_000))) {
      attempt(() -> app.loadClass(name));
      attempt(() -> Class.forName(name));
    }
    attempt(() -> new Odd().loadClass("gives.Null"));
    attempt(() -> Class.forName(PREFIX + "Wanted", false, new Odd()));
    attempt(() -> new Odd().loadClass(PREFIX + "Retried"));
    attempt(() -> new Odd().define("java.lang.Intruder", Copier.bytesOf(PREFIX + "Wanted")));
    attempt(() -> new Odd().define("wrong.Name", Copier.bytesOf(PREFIX + "Last")));
    attempt(() -> new Odd().define(null, new byte[0]));
    attempt(() -> Throwing.n);
    new Last(); // initializes(Last, NEW, parentSpanId=0) loads(Last, NEW, parentSpanId=0)
  }

  private static void attempt(Callable<?> request) {
    try {
      System.out.println(request.call());
    } catch (Exception | Error e) {
      System.out.println(e.getClass());
    }
  }
}
