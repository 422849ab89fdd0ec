package clagent.hotspot;

import clagent.weave.Advices.At;
import clagent.weave.StandsFor;
import java.clagent.Hook;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import net.bytebuddy.asm.Advice;
import org.jspecify.annotations.Nullable;

/** The advice that fits one method of the JDK, and knows its insides. */
final class JdkAdvices {
  static final String HANDLE_IMPL = "java.lang.invoke.MethodHandleImpl";
  static final String CONSTRUCTOR_HANDLE = "java.lang.invoke.DirectMethodHandle$Constructor";

  private JdkAdvices() {}

  static final class ForNameIn {
    private ForNameIn() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(
        @At int point,
        @Advice.Argument(0) String name,
        @Advice.Argument(1) boolean initialize,
        @Advice.Argument(2) @Nullable ClassLoader loader) {
      return Hook.enter(point, loader, name, initialize ? 1 : 0);
    }
  }

  /** By the end of its constructor, an exception has its message and its stack. */
  static final class Constructed {
    private Constructed() {}

    @Advice.OnMethodExit(suppress = Throwable.class, backupArguments = false)
    static void exit(@At int point, @Advice.This Object made) {
      Hook.enter(point, made, null, 0);
    }
  }

  static final class ExitStatus {
    private ExitStatus() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(@At int point, @Advice.Argument(0) int status) {
      return Hook.enter(point, null, null, status);
    }
  }

  static final class NativeMethod {
    private NativeMethod() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(@At int point, @Advice.FieldValue("method") Method method) {
      return Hook.enter(point, method, null, 0);
    }
  }

  static final class NativeConstructor {
    private NativeConstructor() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(@At int point, @Advice.FieldValue("ctor") Constructor<?> made) {
      return Hook.enter(point, made, null, 0);
    }
  }

  /** The accessor from before reflection stood on method handles (JEP 416). */
  static final class OldNativeConstructor {
    private OldNativeConstructor() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(@At int point, @Advice.FieldValue("c") Constructor<?> made) {
      return Hook.enter(point, made, null, 0);
    }
  }

  /** Where a constructor's method handle makes its object. */
  static final class HandleAllocation {
    private HandleAllocation() {}

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable Hook enter(@At int point, @Advice.Argument(0) Object handle) {
      // A handle that the JIT has made a constant has run before, so its class is initialized.
      return MethodHandleImpl.isCompileConstant(handle)
          ? null
          : Hook.enter(point, ((ConstructorHandle) handle).instanceClass, null, 0);
    }
  }

  @StandsFor(HANDLE_IMPL)
  static final class MethodHandleImpl {
    private MethodHandleImpl() {}

    static native boolean isCompileConstant(Object value);
  }

  @StandsFor(CONSTRUCTOR_HANDLE)
  static final class ConstructorHandle {
    @Nullable Class<?> instanceClass;
  }
}
