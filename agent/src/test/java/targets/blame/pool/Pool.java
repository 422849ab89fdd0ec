package targets.blame.pool;

/** A library that only another library calls. */
public final class Pool {
  private Pool() {}

  public static void borrow(Runnable user) {
    user.run();
  }

  public static void connect() {
    new Connection();
  }

  static class Connection {}
}
