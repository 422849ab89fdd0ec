package sample.loose;

/** What one bundle exports to another. */
public final class Prices {
  private Prices() {}

  public static String ofPear() {
    return "3 coins";
  }
}
