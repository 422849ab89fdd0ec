package targets.findings;

import java.lang.reflect.Proxy;

/** One line makes a class in the application's loader, and then one in each of many others. */
public final class MixedLoaders {
  private MixedLoaders() {}

  public static void main(String[] args) {
    for (int i = 0; i <= 250; i++) {
      ClassLoader loader = i == 0 ? ClassLoader.getSystemClassLoader() : new OwnLoader("script");
      Proxy.newProxyInstance(loader, new Class<?>[] {Runnable.class}, (self, method, all) -> null);
    }
  }
}
