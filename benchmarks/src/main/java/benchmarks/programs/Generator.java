package benchmarks.programs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/** A loader of numbered copies of one small class. No two in a JVM have the same name. */
public final class Generator extends ClassLoader {
  public static final String PREFIX = "benchmarks.programs.Generator$Copy";

  private static final String DIGITS = "0000000000";
  private static final String TEMPLATE = template();
  private static final AtomicInteger NUMBERS = new AtomicInteger(1_000_000_000);

  static {
    registerAsParallelCapable();
  }

  /** How many further classes each initializer of this loader pulls in, one inside the other. */
  private int nested;

  static final class Copy0000000000 {
    static {
      onInitialization(Copy0000000000.class);
    }

    private Copy0000000000() {}
  }

  Generator() {
    this(0);
  }

  Generator(int nested) {
    super("generator", getSystemClassLoader());
    this.nested = nested;
  }

  /** Public, since each copy is in a runtime package of its own. */
  public static void onInitialization(Class<?> copy) {
    if (copy.getClassLoader() instanceof Generator loader && loader.nested > 0) {
      loader.nested--;
      loader.initializeNext();
    }
  }

  void initializeNext() {
    try {
      Class.forName(PREFIX + NUMBERS.incrementAndGet(), true, this);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** It asks no parent for a copy: the JDK's loaders would keep a lock for each name. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return name.startsWith(PREFIX) ? findClass(name) : super.loadClass(name, resolve);
  }

  @Override
  protected Class<?> findClass(String name) {
    byte[] bytes = TEMPLATE.replace(DIGITS, name.substring(PREFIX.length())).getBytes(ISO_8859_1);
    return defineClass(name, bytes, 0, bytes.length);
  }

  private static String template() {
    try (InputStream in = getSystemResourceAsStream(PREFIX.replace('.', '/') + DIGITS + ".class")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
