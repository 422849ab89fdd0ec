package clagent.trace;

/**
 * Overflows the stack early, if it is going to. An overflow deep inside the agent could strike a
 * JDK initializer that the agent was first to need, and fail that class for the program too.
 */
final class Headroom {
  /** Even compiled and inlined, these frames take more than the hooks' deepest work. */
  private static final int FRAMES = 160;

  private Headroom() {}

  static void require() {
    if (descend(FRAMES, 1, 2, 3, 4, 5, 6, 7) == Long.MIN_VALUE) {
      throw new AssertionError(); // Never: this only keeps the compiler from dropping the calls.
    }
  }

  /** Each argument is used after the call, so each frame must keep them all. */
  private static long descend(int left, long a, long b, long c, long d, long e, long f, long g) {
    long deeper = left == 0 ? 0 : descend(left - 1, b, c, d, e, f, g, a);
    return (((((deeper ^ a) + b) ^ c) + d) ^ e) + ((deeper & f) | (deeper & g));
  }
}
