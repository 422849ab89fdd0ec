package benchmarks.steady;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One request, again and again, of the application's loader. */
@State(Scope.Benchmark)
public class Lookups {
  private final ClassLoader loader = ClassLoader.getSystemClassLoader();
  private final String loaded = Lookups.class.getName();

  @Benchmark
  public Class<?> repeatedHit() throws ClassNotFoundException {
    return loader.loadClass(loaded);
  }

  @Benchmark
  public Object repeatedMiss() {
    try {
      return loader.loadClass("no.such.Class");
    } catch (ClassNotFoundException expected) {
      return expected;
    }
  }
}
