package benchmarks.programs;

import java.io.IOException;

/**
 * Initializes so many classes in one loader, prints the nanoseconds, and stays until its input
 * ends.
 */
public final class ManyClasses {
  public static final String MARK = "took ";

  private ManyClasses() {}

  public static void main(String[] args) throws IOException {
    Generator loader = new Generator();
    long start = System.nanoTime();
    for (int left = Integer.parseInt(args[0]); left > 0; left--) {
      loader.initializeNext();
    }
    long nanos = System.nanoTime() - start;
    System.out.println(MARK + nanos);
    System.in.readAllBytes();
  }
}
