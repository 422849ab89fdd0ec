package sample.loose;

/** A bundle that imports {@link Prices}. Scenarios edit its version to make a second release. */
public final class Shop {
  @Override
  public String toString() {
    return "shop v1 sells a pear for " + Prices.ofPear();
  }
}
