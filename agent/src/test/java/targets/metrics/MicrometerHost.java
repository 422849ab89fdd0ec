package targets.metrics;

import java.io.File;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

/** Deploys two applications that each bring a Micrometer, and waits until both are collected. */
public final class MicrometerHost {
  private MicrometerHost() {}

  public static void main(String[] args) throws Exception {
    List<WeakReference<ClassLoader>> deployed = new ArrayList<>();
    for (String classPath : args) {
      deployed.add(deploy(classPath));
    }
    for (WeakReference<ClassLoader> loader : deployed) {
      while (!loader.refersTo(null)) {
        System.gc();
        Thread.sleep(100);
      }
    }
    System.out.println("collected");
  }

  private static WeakReference<ClassLoader> deploy(String classPath) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (String entry : classPath.split(File.pathSeparator, -1)) {
      urls.add(new File(entry).toURI().toURL());
    }
    try (var loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      loader
          .loadClass("targets.metrics.ReadsRegistry")
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
      return new WeakReference<>(loader);
    }
  }
}
