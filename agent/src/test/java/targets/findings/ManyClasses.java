package targets.findings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Loads classes of distinct names, a hundred to each throwaway loader. */
public final class ManyClasses {
  private static final String TEMPLATE = "targets.findings.ManyClasses$Generated0000000";

  private ManyClasses() {}

  public static void main(String[] args) throws Exception {
    String bytes = new String(OwnLoader.bytesOf(TEMPLATE), ISO_8859_1);
    OwnLoader loader = null;
    for (int i = 0; i < Integer.parseInt(args[0]); i++) {
      loader = i % 100 == 0 ? new OwnLoader("throwaway") : loader;
      String number = Integer.toString(1_000_000 + i);
      String name = TEMPLATE.replace("0000000", number);
      Class.forName(
          name, true, loader.with(name, bytes.replace("0000000", number).getBytes(ISO_8859_1)));
    }
  }

  static class Generated0000000 {
    static final Object STATE = new Object();
  }
}
