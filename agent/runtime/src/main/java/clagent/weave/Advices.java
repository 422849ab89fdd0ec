package clagent.weave;

import java.clagent.Hook;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.implementation.bytecode.assign.Assigner.Typing;
import org.jspecify.annotations.Nullable;

/**
 * The code that goes around hooked methods. It runs in the hooked class, so it may name only {@link
 * Hook}: resolving any other name would be a request that the program's loader could see. Each call
 * is guarded, as even making it can overflow the stack.
 */
public final class Advices {
  private Advices() {}

  /** Binds the code of the target's {@link Point}. */
  @Retention(RetentionPolicy.RUNTIME)
  public @interface At {}

  /** Ends the call that any enter advice opened. */
  public static final class Exit {
    private Exit() {}

    @Advice.OnMethodExit(onThrowable = Throwable.class, backupArguments = false)
    static void exit(
        @Advice.Enter @Nullable Hook call,
        @Advice.Return(typing = Typing.DYNAMIC) @Nullable Object result,
        @Advice.Thrown @Nullable Throwable thrown) {
      try {
        Hook.exit(call, result, thrown);
      } catch (Throwable noStack) {
        if (call != null) {
          call.over = true; // A field write needs no stack.
        }
      }
    }
  }

  /** A static initializer that the class declares. */
  public static final class DeclaredInitializer {
    private DeclaredInitializer() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(@At int point) {
      return Hook.enter(point, null, null, 1);
    }
  }

  /** The empty initializer that we give to a class that has none. */
  public static final class AddedInitializer {
    private AddedInitializer() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(@At int point) {
      return Hook.enter(point, null, null, 0);
    }
  }

  /** The loadClass that the JVM calls. A request for the hook itself never reaches its body. */
  public static final class LoadForJvm {
    private LoadForJvm() {}

    @Advice.OnMethodEnter(suppress = Throwable.class, skipOn = Advice.OnNonDefaultValue.class)
    @SuppressWarnings("UnusedVariable") // The exit advice reads the local.
    static @Nullable Class<?> enter(
        @At int point,
        @Advice.This Object loader,
        @Advice.Argument(0) String name,
        @Advice.Local("call") @Nullable Hook call) {
      Class<?> hook = Hook.own(name);
      if (hook == null) {
        call = Hook.enter(point, loader, name, 0);
      }
      return hook;
    }

    @Advice.OnMethodExit(onThrowable = Throwable.class, backupArguments = false)
    static void exit(
        @Advice.Enter @Nullable Class<?> hook,
        @Advice.Local("call") @Nullable Hook call,
        @Advice.Return(readOnly = false) @Nullable Class<?> result,
        @Advice.Thrown @Nullable Throwable thrown) {
      if (hook != null) {
        result = hook;
      }
      try {
        Hook.exit(call, result, thrown);
      } catch (Throwable noStack) {
        if (call != null) {
          call.over = true;
        }
      }
    }
  }

  /** The object is the subject, if there is one, and the first argument the detail. */
  public static final class NameFirst {
    private NameFirst() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(
        @At int point,
        @Advice.This(optional = true) @Nullable Object self,
        @Advice.Argument(0) String name) {
      return Hook.enter(point, self, name, 0);
    }
  }

  /** A loader's method that takes a module, and then the name. */
  public static final class NameSecond {
    private NameSecond() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(
        @At int point, @Advice.This Object loader, @Advice.Argument(1) String name) {
      return Hook.enter(point, loader, name, 0);
    }
  }

  /** The object is the subject. */
  public static final class OfThis {
    private OfThis() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(@At int point, @Advice.This Object self) {
      return Hook.enter(point, self, null, 0);
    }
  }

  /** The first argument is the subject. */
  public static final class OfArgument {
    private OfArgument() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(@At int point, @Advice.Argument(0) Object subject) {
      return Hook.enter(point, subject, null, 0);
    }
  }

  /** The object is the subject, and an array of the arguments the detail. Boxes, so JDK only. */
  public static final class WithArguments {
    private WithArguments() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(
        @At int point, @Advice.This Object self, @Advice.AllArguments Object[] arguments) {
      return Hook.enter(point, self, arguments, 0);
    }
  }
}
