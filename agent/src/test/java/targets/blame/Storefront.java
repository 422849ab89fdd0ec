package targets.blame;

import targets.blame.orm.Session;

/** The user's code, which reaches its classes through two libraries. Tests put those into jars. */
public final class Storefront {
  private Storefront() {}

  public static void main(String[] args) throws Exception {
    Session session = new Session();
    open(session);
    list(session);
    for (int i = 0; i < 250; i++) {
      rule(session);
    }
    Thread background = new Thread(session);
    background.start();
    background.join();
    Session.nest(1100);
  }

  private static void open(Session session) {
    session.open();
  }

  private static void list(Session session) throws ClassNotFoundException {
    session.query();
  }

  private static void rule(Session session) throws Exception {
    session.compile();
  }
}
