package targets.findings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Loads and initializes classes of distinct names, a hundred to each throwaway loader. */
public final class ManyClasses {
  public static final int COUNT = 100_000;

  /** A name is this and a number from 1000000 up. */
  public static final String PREFIX = "targets.findings.ManyClasses$Generated";

  private ManyClasses() {}

  static class Generated0000000 {
    static final Object STATE = new Object();
  }

  public static void main(String[] args) throws ClassNotFoundException {
    String template = new String(OwnLoader.bytesOf(PREFIX + "0000000"), ISO_8859_1);
    OwnLoader loader = null;
    for (int i = 0; i < COUNT; i++) {
      loader = i % 100 == 0 ? new OwnLoader("throwaway") : loader;
      String number = Integer.toString(1_000_000 + i);
      byte[] bytes = template.replace("0000000", number).getBytes(ISO_8859_1);
      Class.forName(PREFIX + number, true, loader.with(PREFIX + number, bytes));
    }
  }
}
