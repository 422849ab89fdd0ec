package targets.triggers;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Method handles, var handles and method references. */
public final class Handles {
  static class CalledBase {
    static int n = 1;
  }

  static class Called extends CalledBase {
    static int n = 1;

    static void call() {}
  }

  static class MadeBase {
    static int n = 1;
  }

  static class Made extends MadeBase {
    static int n = 1;
  }

  static class QuietBase {
    static int n = 1;
  }

  static class Quiet extends QuietBase {}

  static class Read {
    static int n = 1;
  }

  static class Written {
    static int n = 1;
  }

  static class Varied {
    static int n = 1;
  }

  static class Adapted {
    static int n = 1;

    static int call(int x) {
      return x;
    }
  }

  static class Unreflected {
    static int n = 1;

    static void call() {}
  }

  static class NeverInvoked {
    static int n = 1;

    static void call() {}
  }

  static class ReferencedBase {
    static int n = 1;
  }

  static class Referenced extends ReferencedBase {
    static int n = 1;

    static void call() {}
  }

  static class SuppliedBase {
    static int n = 1;
  }

  static class Supplied extends SuppliedBase {
    static int n = 1;
  }

  static class Streamed {
    static int n = 1;

    static int twice(int x) {
      return 2 * x;
    }
  }

  static class InLambda {
    static int n = 1;

    static void call() {}
  }

  static class Beneath {
    static int n = 1;
  }

  public static void main(String[] args) throws Throwable {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    MethodType nothing = methodType(void.class);

    MethodHandle call = lookup.findStatic(Called.class, "call", nothing);
    // initializes(Called, METHOD_HANDLE, scenario=5)
    // initializes(CalledBase, SUPERCLASS, onBehalfOf=Called)
    call.invokeExact();
    // initializes(Made, METHOD_HANDLE) initializes(MadeBase, SUPERCLASS, onBehalfOf=Made)
    lookup.findConstructor(Made.class, nothing).invoke();
    // initializes(QuietBase, SUPERCLASS, onBehalfOf=Quiet)
    lookup.findConstructor(Quiet.class, nothing).invoke();
    // initializes(Read, METHOD_HANDLE)
    lookup.findStaticGetter(Read.class, "n", int.class).invoke();
    // initializes(Written, METHOD_HANDLE)
    lookup.findStaticSetter(Written.class, "n", int.class).invoke(2);
    // initializes(Varied, METHOD_HANDLE)
    lookup.findStaticVarHandle(Varied.class, "n", int.class).set(2);
    MethodHandle adapted =
        lookup.findStatic(Adapted.class, "call", methodType(int.class, int.class));
    adapted.invokeWithArguments(List.of(1)); // initializes(Adapted, METHOD_HANDLE)
    // initializes(Unreflected, METHOD_HANDLE)
    lookup.unreflect(Unreflected.class.getDeclaredMethod("call")).invoke();
    lookup.findStatic(NeverInvoked.class, "call", nothing); // state(NeverInvoked, NOT_INITIALIZED)
    lookup.findStatic(Handles.class, "calledByHandle", nothing).invoke();

    Runnable reference = Referenced::call;
    // initializes(Referenced, METHOD_HANDLE)
    // initializes(ReferencedBase, SUPERCLASS, onBehalfOf=Referenced)
    reference.run();
    Supplier<Object> supplier = Supplied::new;
    // initializes(Supplied, METHOD_HANDLE)
    // initializes(SuppliedBase, SUPERCLASS, onBehalfOf=Supplied)
    System.out.println(supplier.get().getClass());
    // initializes(Streamed, METHOD_HANDLE)
    System.out.println(IntStream.of(1).map(Streamed::twice).sum());
    Runnable lambda = () -> InLambda.call(); // initializes(InLambda, INVOKE_STATIC)
    lambda.run();
  }

  static void calledByHandle() {
    Beneath.n = 2; // initializes(Beneath, PUT_STATIC)
  }
}
