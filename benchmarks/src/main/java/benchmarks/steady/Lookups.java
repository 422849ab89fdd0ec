package benchmarks.steady;

import java.util.ServiceLoader;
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
  public Class<?> repeatedForName() throws ClassNotFoundException {
    return Class.forName(loaded);
  }

  @Benchmark
  public Object resourceHit() {
    return loader.getResource("META-INF/BenchmarkList");
  }

  @Benchmark
  public Object resourceMiss() {
    return loader.getResource("conf/none.properties");
  }

  /** The cheapest lookup there is: the JDK remembers that its modules have no such file. */
  @Benchmark
  public Object serviceMiss() {
    return ServiceLoader.load(Runnable.class, loader).findFirst();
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
