package targets.triggers;

import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.EnumSet;
import java.util.ListResourceBundle;
import java.util.ResourceBundle;

/** References made on the program's behalf by the JDK, or from code that has grown hot. */
public final class Indirect {
  enum InSet {
    ONE
  }

  enum InAnnotation {
    ONE
  }

  @Retention(RetentionPolicy.RUNTIME)
  @interface Marked {
    InAnnotation value();
  }

  @Marked(InAnnotation.ONE)
  static class Annotated {}

  /** Public, since the JDK makes it. */
  public static class Bundle extends ListResourceBundle {
    static int n = 1;

    @Override
    protected Object[][] getContents() {
      return new Object[0][];
    }
  }

  static class Owner {
    static int n = 1;

    static void call() {}
  }

  static class Heir extends Owner {
    static int own = 1;
  }

  static class HandleOwner {
    static int n = 1;
  }

  static class HandleHeir extends HandleOwner {
    static int own = 1;
  }

  static class ViaInterface {
    static int n = 1;

    static void call() {}
  }

  static class HandleOfReflection {
    static int n = 1;
  }

  static class ByArrayName {
    static int n = 1;
  }

  static class ByModule {
    static int n = 1;
  }

  static class Component {
    static int n = 1;
  }

  static class HiddenBase {
    static int n = 1;
  }

  static class HiddenChild extends HiddenBase {}

  static class FromHidden {
    static int n = 1;
  }

  static class HiddenUser {
    static int n = FromHidden.n;
  }

  static class Fetched {
    static int n = 1;
  }

  static class ColdNew {
    static int n = 1;
  }

  static class ColdRead {
    static int n = 1;
  }

  static class ColdCall {
    static int n = 1;

    static int call() {
      return n;
    }
  }

  static class ColdBuilt {
    static int n = 1;
  }

  public static void main(String[] args) throws Throwable {
    String prefix = "targets.triggers.Indirect$";
    ClassLoader loader = Indirect.class.getClassLoader();
    MethodHandles.Lookup lookup = MethodHandles.lookup();

    System.out.println(EnumSet.allOf(InSet.class)); // initializes(InSet, REFLECTION)
    // initializes(InAnnotation, REFLECTION)
    System.out.println(Annotated.class.getAnnotation(Marked.class).value());
    // initializes(Bundle, REFLECTION)
    System.out.println(ResourceBundle.getBundle(prefix + "Bundle").keySet());

    Runnable inherited = Heir::call;
    inherited.run(); // initializes(Owner, METHOD_HANDLE)
    // initializes(HandleOwner, METHOD_HANDLE)
    lookup.findStaticGetter(HandleHeir.class, "n", int.class).invoke();
    MethodHandle call =
        lookup.findStatic(ViaInterface.class, "call", MethodType.methodType(void.class));
    // initializes(ViaInterface, METHOD_HANDLE)
    MethodHandleProxies.asInterfaceInstance(Runnable.class, call).run();
    MethodHandle get = lookup.unreflect(Field.class.getMethod("get", Object.class));
    // initializes(HandleOfReflection, REFLECTION)
    get.invoke(HandleOfReflection.class.getDeclaredField("n"), null);

    // passive(ByArrayName, ARRAY) state(ByArrayName, NOT_INITIALIZED)
    Class.forName("[L" + prefix + "ByArrayName;");
    // passive(ByModule, EXPLICIT_LOAD) state(ByModule, NOT_INITIALIZED)
    Class.forName(loader.getUnnamedModule(), prefix + "ByModule");
    lookup.findClass(prefix + "Fetched"); // passive(Fetched, EXPLICIT_LOAD)
    // state(Component, NOT_INITIALIZED)
    System.out.println(Array.newInstance(Component.class, 1).getClass());

    // initializes(HiddenBase, SUPERCLASS)
    lookup.defineHiddenClass(bytesOf("HiddenChild"), true);
    lookup.defineHiddenClass(bytesOf("HiddenUser"), true);

    int sum = 0;
    for (int i = 100_000; i >= 0; i--) {
      sum += hot(i);
    }
    System.out.println(sum);
  }

  static int hot(int i) throws ReflectiveOperationException {
    if (i % 4 == 0) {
      Class<?> type = i == 0 ? ColdBuilt.class : Object.class;
      type.getDeclaredConstructor().newInstance(); // initializes(ColdBuilt, REFLECTION)
    }
    if (i > 0) {
      return 1;
    }
    new ColdNew(); // initializes(ColdNew, NEW)
    // initializes(ColdRead, GET_STATIC) initializes(ColdCall, INVOKE_STATIC)
    return ColdRead.n + ColdCall.call();
  }

  private static byte[] bytesOf(String simpleName) throws IOException {
    try (InputStream in = Indirect.class.getResourceAsStream("Indirect$" + simpleName + ".class")) {
      return in.readAllBytes();
    }
  }
}
