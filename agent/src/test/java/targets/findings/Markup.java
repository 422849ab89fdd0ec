package targets.findings;

/** Gives a class, a loader, a thread and an exception message a name that is markup. */
public final class Markup {
  public static final String NAME = "</script><img src=x onerror=alert(1)>";

  /** A binary name has a dot for each slash. */
  public static final String CLASS = "<.script><img src=x onerror=alert(1)>";

  private static final String TEMPLATE = "targets.findings.Markup$NamedAsMarkup";

  private Markup() {}

  static class NamedAsMarkup {
    static final int BROKEN = Integer.parseInt(Thread.currentThread().getName());
  }

  public static void main(String[] args) {
    new Thread(Markup::load, NAME).start();
  }

  private static void load() {
    byte[] renamed = OwnLoader.edited(TEMPLATE, TEMPLATE.replace('.', '/'), NAME);
    ClassLoader loader = new OwnLoader(NAME).with(CLASS, renamed);
    try {
      Class.forName(CLASS, true, loader);
    } catch (ClassNotFoundException | ExceptionInInitializerError expected) {
      System.out.println(expected.getCause());
    }
    try {
      loader.loadClass(NAME);
    } catch (ClassNotFoundException expected) {
      System.out.println(expected);
    }
  }
}
