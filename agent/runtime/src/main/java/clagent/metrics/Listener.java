package clagent.metrics;

import clagent.AgentThread;
import clagent.hotspot.Access;
import java.io.Closeable;
import java.io.IOException;

/** A server that is listening, in terms that both the agent's loader and the endpoint's know. */
public record Listener(Closeable server, int port) {
  /** How long an exiting JVM waits for a thread in native code, as the server's is until closed. */
  private static final long EXIT_DELAY_MILLIS = 300;

  /** Spares the program that delay, and never makes it wait longer. */
  void closeAtExit() {
    Thread closer =
        new AgentThread("cl-agent metrics exit") {
          @Override
          protected void work() throws IOException {
            server.close();
          }
        };
    Runnable hook =
        () -> {
          closer.start();
          try {
            closer.join(EXIT_DELAY_MILLIS);
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
        };
    // After the program's own hooks, so that a hang in them still shows in a scrape.
    Access.tryToRunAtExit(hook);
  }
}
