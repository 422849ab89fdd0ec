package sample.active;

import static sample.Narrator.initializing;
import static sample.Narrator.lookFor;

/** Scenario 2: reflection initializes a class as the instruction it stands for would. */
public final class Reflection {
  static class Named {
    static {
      initializing(Named.class);
    }
  }

  static class Constructed {
    static {
      initializing(Constructed.class);
    }
  }

  public static void run() throws ReflectiveOperationException {
    Class.forName("sample.active.Reflection$Named");
    Constructed.class.getDeclaredConstructor().newInstance();
    lookFor("the trigger REFLECTION, with this class as the requester and not the JDK");
  }
}
