package targets.live;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import targets.hangs.Stage;

/** In trouble before anyone looks. On a cue, its old code uses classes for the first time. */
@SuppressWarnings("ClassInitializationDeadlock")
public final class Troubled {
  static final List<Class<?>> PLUGINS = new ArrayList<>();

  private Troubled() {}

  public static void main(String[] args) throws Exception {
    for (int i = 0; i < 4; i++) {
      Copier copier = new Copier();
      PLUGINS.add(copier.copy(Plugin.class.getName()));
      copier.close();
    }
    Class.forName("targets.live.Troubled$Loaded", false, Troubled.class.getClassLoader());
    IntSupplier oldLambda = ByLambda::value;
    try {
      Broken.use();
    } catch (ExceptionInInitializerError expected) {
      System.out.println("broken");
    }
    Stage.place("stuck", () -> Stuck.use());
    Stage.start("queued", () -> Stuck.use());
    Stage.place("orders", () -> Orders.use());
    Stage.place("customers", () -> Customers.use());
    Stage.openOnCue();
    Stage.cue();
    // This frame began before the agent came.
    System.out.println(
        "served " + Loaded.value + " " + new Fresh().size + " " + oldLambda.getAsInt());
    Stage.cue();
  }

  static final class Copier extends ClassLoader implements java.io.Closeable {
    Copier() {
      super("plugin", Troubled.class.getClassLoader());
    }

    Class<?> copy(String name) {
      try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
        byte[] bytes = in.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void close() {}
  }

  public static class Plugin {}

  static class Loaded {
    static int value = Integer.parseInt("1");
  }

  static class Fresh {
    static int start = Integer.parseInt("2");
    final int size = start;
  }

  static class ByLambda {
    static int three = Integer.parseInt("3");

    static int value() {
      return three;
    }
  }

  static class Broken {
    static int value = Integer.parseInt("x");

    static void use() {}
  }

  static class Stuck {
    static {
      Stage.forEver();
    }

    static void use() {}
  }

  static class Orders {
    static {
      Stage.gate();
      Customers.use();
    }

    static void use() {}
  }

  static class Customers {
    static {
      Stage.gate();
      Orders.use();
    }

    static void use() {}
  }
}
