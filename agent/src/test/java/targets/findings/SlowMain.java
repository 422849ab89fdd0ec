package targets.findings;

/** A slow initializer that runs whether or not its result is needed. */
public final class SlowMain {
  static {
    Attempt.quietly(new Nap());
  }

  private SlowMain() {}

  public static void main(String[] args) {}

  private static final class Nap implements Attempt {
    @Override
    public void run() throws InterruptedException {
      Thread.sleep(200);
    }
  }
}
