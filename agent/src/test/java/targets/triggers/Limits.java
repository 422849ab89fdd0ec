package targets.triggers;

/** Its constant is inlined into {@link Passives}. */
final class Limits {
  static final int MAX = 7;
  static int n = 1;

  private Limits() {}
}
