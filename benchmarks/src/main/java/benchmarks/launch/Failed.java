package benchmarks.launch;

/** A measurement that cannot go on; the message is all that the user needs. */
public final class Failed extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Failed(String message) {
    super(message);
  }
}
