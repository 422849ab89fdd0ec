package sample.passive;

import static sample.Narrator.initializing;
import static sample.Narrator.lookFor;

/** A program may ask a loader itself, or leave the asking to the JVM. */
public final class ExplicitLoading {
  static class Asked {
    static {
      initializing(Asked.class);
    }
  }

  static class Named {
    static {
      initializing(Named.class);
    }
  }

  static class Implied {
    static {
      initializing(Implied.class);
    }
  }

  public static void run() throws ClassNotFoundException {
    ClassLoader loader = ExplicitLoading.class.getClassLoader();
    loader.loadClass("sample.passive.ExplicitLoading$Asked");
    Class.forName("sample.passive.ExplicitLoading$Named", false, loader);
    new Implied();
    lookFor("the cause EXPLICIT_LOAD for Asked and Named, and NEW for Implied");
  }
}
