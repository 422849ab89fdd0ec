package targets.metrics;

import java.util.concurrent.Phaser;

/** Two initializers that each need the other's class. */
public final class Deadlocks {
  private static final Phaser BOTH_BEGUN = new Phaser(2);

  private Deadlocks() {}

  static final class Left {
    static final int VALUE = BOTH_BEGUN.arriveAndAwaitAdvance() + Right.VALUE;

    private Left() {}
  }

  static final class Right {
    static final int VALUE = BOTH_BEGUN.arriveAndAwaitAdvance() + Left.VALUE;

    private Right() {}
  }

  public static void main(String[] args) {
    new Thread(() -> System.out.println(Left.VALUE)).start();
    System.out.println(Right.VALUE);
  }
}
