package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

/** An initializer runs once, so only its first user is told what really went wrong. */
public final class InitFailure {
  static class Config {
    static final int PORT = port("eighty");

    private static int port(String text) {
      try {
        return Integer.parseInt(text);
      } catch (NumberFormatException e) {
        throw new IllegalStateException("the port is no number", e);
      }
    }
  }

  static class Server {
    static final String ADDRESS = "localhost:" + Config.PORT;
  }

  public static void run() {
    try {
      say("port " + Config.PORT);
    } catch (ExceptionInInitializerError swallowed) {
      say("the first error is swallowed");
    }
    try {
      say(Server.ADDRESS);
    } catch (NoClassDefFoundError e) {
      say("later: " + e);
    }
    lookFor("INIT_FAILURE of Config, with the NumberFormatException, and Server as its victim");
  }
}
