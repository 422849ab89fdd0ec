package targets.hosts;

import java.io.IOException;
import java.net.URL;

/** A loader that prints every call made of it, by the JVM or by anyone else. */
public final class Talkative extends Copies {
  Talkative() throws IOException {
    super(Triggers.class.getNestMembers());
  }

  public static void main(String[] args) throws Exception {
    Class<?> main = new Talkative().loadClass(Triggers.class.getName());
    main.getMethod("main", String[].class).invoke(null, (Object) args);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    System.out.println("asked for " + name);
    return super.loadClass(name, resolve);
  }

  @Override
  public URL getResource(String name) {
    System.out.println("asked for resource " + name);
    return null;
  }

  @Override
  public String getName() {
    System.out.println("asked for its name");
    return "talkative";
  }

  @Override
  public int hashCode() {
    System.out.println("hashed");
    return 1;
  }

  @Override
  public boolean equals(Object other) {
    System.out.println("compared");
    return this == other;
  }
}
