package targets.hosts;

import java.net.URI;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import jdk.jfr.Configuration;
import jdk.jfr.Recording;

/**
 * Passes the secret in its argument to a child process, a source URL, two names and an exception.
 */
public final class Secretive extends ClassLoader {
  private static String address;

  private Secretive(String name) {
    super(name, getSystemClassLoader());
  }

  static class Client {
    static Object connection = refuse();

    @SuppressWarnings("DoNotCallSuggester")
    static Object refuse() {
      throw new IllegalStateException("cannot reach " + address + " today");
    }
  }

  public static void main(String[] args) throws Throwable {
    // JFR moves a string to its pool once it has seen it a few times.
    for (int i = 0; i < 5; i++) {
      new ProcessBuilder("true", args[0]).start().waitFor();
    }
    if (args.length > 1) {
      try (Recording brief = new Recording(Configuration.getConfiguration("default"))) {
        brief.start();
      }
    }
    address = "https://deploy:" + args[0] + "@example.invalid/plugin.jar";
    var source = new CodeSource(URI.create(address).toURL(), (CodeSigner[]) null);
    byte[] bytes = Copies.bytesOf(Plugin.class);
    new Secretive("jdbc:h2:mem:shop;PASSWORD=" + args[0])
        .defineClass(null, bytes, 0, bytes.length, new ProtectionDomain(source, null));
    Thread.currentThread().setName("GET /orders?token=" + args[0]);
    try {
      System.out.println(Client.connection);
    } catch (ExceptionInInitializerError expected) {
      Triggers.main(args);
    }
  }
}
