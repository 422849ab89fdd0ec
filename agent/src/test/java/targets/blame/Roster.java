package targets.blame;

/** Loads the classes whose names are the first argument and a number below the second. */
public final class Roster {
  private Roster() {}

  public static void main(String[] args) throws ClassNotFoundException {
    for (int i = Integer.parseInt(args[1]) - 1; i >= 0; i--) {
      Class.forName(args[0] + i);
    }
    System.out.println("loaded");
  }
}
