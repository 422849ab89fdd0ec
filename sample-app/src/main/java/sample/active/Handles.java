package sample.active;

import static sample.Narrator.initializing;
import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Scenario 5: a method handle initializes its class when it is invoked, not when it is made. */
public final class Handles {
  static class Target {
    static {
      initializing(Target.class);
    }

    static void call() {}
  }

  public static void run() throws Throwable {
    MethodHandle handle =
        MethodHandles.lookup().findStatic(Target.class, "call", MethodType.methodType(void.class));
    say("the handle is made");
    handle.invokeExact();
    lookFor("Target's trigger METHOD_HANDLE, on the line that invokes the handle");
  }
}
