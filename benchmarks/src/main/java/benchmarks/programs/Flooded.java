package benchmarks.programs;

/** Starts up, takes a flood in stages with the live heap printed after each, then fails a class. */
public final class Flooded {
  public static final String MARK = "heap ";
  public static final int STAGES = 5;

  /** The start-up, which the flood must not push out of the recording. */
  public static final class Early {
    static final Object READY = new Object();

    private Early() {}
  }

  /** A failure for which there must still be room. */
  public static final class Late {
    static final int BROKEN = Integer.parseInt("after the flood");

    private Late() {}
  }

  private Flooded() {}

  /** Takes the flood's name and the batches per stage. */
  public static void main(String[] args) throws Exception {
    System.out.println(Early.READY);
    Flood flood = Flood.valueOf(args[0]);
    long batches = Long.parseLong(args[1]);
    for (int stage = 0; stage < STAGES; stage++) {
      for (long i = 0; i < batches; i++) {
        flood.batch(stage * batches + i);
      }
      System.out.println(MARK + liveBytes());
    }
    try {
      System.out.println(Late.BROKEN);
    } catch (ExceptionInInitializerError expected) {
      System.out.println(expected.getCause());
    }
  }

  /** The agent lets go of a loader's remains only after a collection has taken the loader. */
  private static long liveBytes() throws InterruptedException {
    System.gc();
    Thread.sleep(500);
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
