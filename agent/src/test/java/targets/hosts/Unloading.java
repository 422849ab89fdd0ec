package targets.hosts;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** Drops loaders whose classes were initialized, left uninitialized, or missed. */
public final class Unloading {
  public static final int LOADERS = 100;

  public static void main(String[] args) throws Exception {
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    for (int i = 0; i < LOADERS; i++) {
      loaders.add(use(i % 2 == 0));
    }
    Collected.print(loaders);
  }

  private static WeakReference<ClassLoader> use(boolean initialize) throws Exception {
    Copies loader = new Copies(Plugin.class, Plugin.State.class);
    Class.forName(Plugin.State.class.getName(), initialize, loader);
    for (int i = 0; i < 3; i++) {
      try {
        loader.loadClass("absent.Thing");
      } catch (ClassNotFoundException expected) {
        loader.create(Plugin.class);
      }
    }
    return new WeakReference<>(loader);
  }
}
