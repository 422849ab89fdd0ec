package targets.hosts;

/** Runs under a security manager, which it installs if the command line has not. */
@SuppressWarnings("removal")
public final class Sandboxed {
  /** It forbids by its own rule, which no grant or privileged block gets round. */
  private static final class Strict extends SecurityManager {
    @Override
    public void checkRead(String file) {
      if (file.endsWith(".jfr")) {
        throw new SecurityException(file);
      }
      super.checkRead(file);
    }
  }

  public static void main(String[] args) throws Throwable {
    if (System.getSecurityManager() == null) {
      System.setSecurityManager(new Strict());
    }
    Triggers.main(args);
    try {
      System.out.println(System.getProperty("user.home"));
    } catch (SecurityException expected) {
      System.out.println("still sandboxed");
    }
  }
}
