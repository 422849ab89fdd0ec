package targets.metrics;

import java.io.IOException;

/** Installs a security manager whose policy grants the class path nothing. */
public final class LateSecurityManager {
  private LateSecurityManager() {}

  @SuppressWarnings("removal")
  public static void main(String[] args) throws IOException {
    Idle.until("idle");
    System.setSecurityManager(new SecurityManager());
    Idle.until("secured");
  }
}
