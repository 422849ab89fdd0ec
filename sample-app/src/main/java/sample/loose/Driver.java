package sample.loose;

/** A driver with a native library, which the system property names. */
public final class Driver {
  @Override
  public String toString() {
    System.load(System.getProperty("sample.library"));
    return "a connection";
  }
}
