package sample.active;

import static sample.Narrator.initializing;
import static sample.Narrator.lookFor;

/** Scenario 1: four instructions initialize the class that they name. */
public final class Instructions {
  static class Created {
    static {
      initializing(Created.class);
    }
  }

  static class Read {
    static int value = 1;

    static {
      initializing(Read.class);
    }
  }

  static class Written {
    static int value;

    static {
      initializing(Written.class);
    }
  }

  static class Called {
    static {
      initializing(Called.class);
    }

    static void call() {}
  }

  public static void run() {
    new Created();
    int value = Read.value;
    Written.value = value;
    Called.call();
    lookFor("the triggers NEW, GET_STATIC, PUT_STATIC and INVOKE_STATIC, each with its line");
  }
}
