package targets.live;

import targets.hangs.Stage;

/** Hangs in an initializer for good, with no need of standard input. */
public final class Contained {
  private Contained() {}

  public static void main(String[] args) throws InterruptedException {
    Thread stuck = Stage.place("stuck", () -> Troubled.Stuck.use());
    System.out.println("hung");
    stuck.join();
  }
}
