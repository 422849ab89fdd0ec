package targets.hosts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.instrument.ClassDefinition;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.net.URLClassLoader;

/**
 * An agent and a program: it swaps code as a debugger does, and retransforms as a profiler does.
 */
public final class HotSwap {
  /** Apart from the program, whose code is not known to us if it loads before we start. */
  public static final class Agent {
    static Instrumentation given;

    public static void premain(String options, Instrumentation instrumentation) {
      given = instrumentation;
      given.addTransformer(new ClassFileTransformer() {}, true);
    }
  }

  static class First {
    static int order = Triggers.say("First");
  }

  static class Second {
    static int order = Triggers.say("Second");

    static int call() {
      return 2;
    }
  }

  static class Third {
    static int order = Triggers.say("Third");
  }

  static class CodeOld {
    static int run() {
      return First.order; // initializes(First, GET_STATIC)
    }
  }

  /** Another instruction at the same index. */
  static class CodeNew {
    static int run() {
      return Second.call(); // initializes(Second, INVOKE_STATIC)
    }
  }

  static class InitOld {
    static int value = 1;
  }

  static class InitNew {
    static int value = 10 + Third.order; // initializes(Third, GET_STATIC, enclosingInit=InitOld)
  }

  public static void main(String[] args) throws Throwable {
    Instrumentation instrumentation = Agent.given;
    System.out.println(CodeOld.run());
    swap(CodeOld.class, CodeNew.class);
    swap(InitOld.class, InitNew.class);
    instrumentation.retransformClasses(CodeOld.class, InitOld.class);
    System.out.println(CodeOld.run());
    System.out.println(InitOld.value); // initializes(InitOld, GET_STATIC)
    instrumentation.retransformClasses(ClassLoader.class, Class.class, URLClassLoader.class);
    instrumentation.retransformClasses(
        ClassLoader.getSystemClassLoader().getClass().getSuperclass());
    instrumentation.redefineClasses(
        new ClassDefinition(ClassLoader.class, Copies.bytesOf(ClassLoader.class)));
    Triggers.main(args);
  }

  private static void swap(Class<?> old, Class<?> edited) throws Exception {
    String text = new String(Copies.bytesOf(edited), ISO_8859_1);
    byte[] bytes = text.replace(edited.getSimpleName(), old.getSimpleName()).getBytes(ISO_8859_1);
    Agent.given.redefineClasses(new ClassDefinition(old, bytes));
  }
}
