package targets.metrics;

import java.io.IOException;

/** Ends when it reads a line. */
public final class Idle {
  private Idle() {}

  public static void main(String[] args) throws IOException {
    until("idle");
  }

  /** Says where the program stands, and waits for the test to let it go on. */
  static void until(String state) throws IOException {
    System.out.println(state);
    int read;
    do {
      read = System.in.read();
    } while (read != '\n' && read != -1);
  }
}
