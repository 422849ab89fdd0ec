package targets.hosts;

/** Runs under a security manager, which it installs if the command line has not. */
@SuppressWarnings("removal")
public final class Sandboxed {
  public static void main(String[] args) throws Throwable {
    if (System.getSecurityManager() == null) {
      System.setSecurityManager(new SecurityManager());
    }
    Triggers.main(args);
    try {
      System.out.println(System.getProperty("user.home"));
    } catch (SecurityException expected) {
      System.out.println("still sandboxed");
    }
  }
}
