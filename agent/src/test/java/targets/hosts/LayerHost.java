package targets.hosts;

import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Runs the module app in a layer of its own, and drops the layer. */
public final class LayerHost {
  public static void main(String[] args) throws Exception {
    Collected.print(List.of(run(Path.of(args[0]))));
  }

  private static WeakReference<ClassLoader> run(Path module) throws Exception {
    ModuleLayer boot = ModuleLayer.boot();
    Configuration modules =
        boot.configuration().resolve(ModuleFinder.of(module), ModuleFinder.of(), Set.of("app"));
    ClassLoader loader = boot.defineModulesWithOneLoader(modules, null).findLoader("app");
    Class<?> main = loader.loadClass("targets.hosts.Triggers");
    main.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    System.out.println(main.getModule());
    return new WeakReference<>(loader);
  }
}
