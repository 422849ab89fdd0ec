package targets.hangs;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;

/** Asks for p.Slow, which comes when a line is typed, and then for p.Stuck, which never does. */
public final class StuckRequest extends URLClassLoader {
  private final CountDownLatch asked = new CountDownLatch(1);

  private StuckRequest(URL[] urls) {
    super("lib", urls, null);
  }

  /** The first argument says whether main waits or returns; the others are jars. */
  public static void main(String[] args) throws Exception {
    URL[] urls = new URL[args.length - 1];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = Path.of(args[i + 1]).toUri().toURL();
    }
    StuckRequest loader = new StuckRequest(urls);
    if (args[0].equals("wait")) {
      loader.loadClass("p.Slow");
    }
    Thread asker = new Thread(loader::ask, "asker");
    asker.setDaemon(args[0].equals("return"));
    asker.start();
    loader.asked.await();
  }

  private void ask() {
    try {
      loadClass("p.Stuck");
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try {
      if (name.equals("p.Stuck")) {
        asked.countDown();
        new CountDownLatch(1).await();
      }
      return System.in.read() < 0 ? Object.class : super.findClass(name);
    } catch (IOException | InterruptedException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
