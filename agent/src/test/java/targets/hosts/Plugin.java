package targets.hosts;

/** Code for a loader to copy: running it initializes a class with an initializer. */
public final class Plugin implements Runnable {
  public static final class State {
    static int runs = 1;
  }

  @Override
  public void run() {
    State.runs++;
  }
}
