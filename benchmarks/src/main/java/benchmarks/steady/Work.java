package benchmarks.steady;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Ordinary work, and the JDK's paths that carry a hook. */
@State(Scope.Thread)
public class Work {
  /** Has an initializer, so that it is woven. */
  public static final class Part {
    static final Object KIND = new Object();

    public static Object kind() {
      return KIND;
    }
  }

  private final List<String> words = IntStream.range(0, 200).mapToObj(i -> "w" + i % 37).toList();
  private final String name = Part.class.getName();
  private final Constructor<Part> constructor;
  private final Method method;
  private final MethodHandle handle;

  public Work() {
    try {
      constructor = Part.class.getConstructor();
      method = Part.class.getMethod("kind");
      handle =
          MethodHandles.lookup().findConstructor(Part.class, MethodType.methodType(void.class));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Part has changed", e);
    }
  }

  @Benchmark
  public Map<String, Long> countWords() {
    return words.stream().collect(groupingBy(word -> word + word.length(), counting()));
  }

  @Benchmark
  public String[] sortThree() {
    String[] three = {words.get(2), words.get(0), words.get(1)};
    Arrays.sort(three);
    return three;
  }

  @Benchmark
  public Part construct() {
    return new Part();
  }

  @Benchmark
  public Part constructByReflection() throws ReflectiveOperationException {
    return constructor.newInstance();
  }

  @Benchmark
  public Part constructByHandle() throws Throwable {
    return (Part) handle.invokeExact();
  }

  @Benchmark
  public Object invokeByReflection() throws ReflectiveOperationException {
    return method.invoke(null);
  }

  @Benchmark
  public Class<?> forName() throws ClassNotFoundException {
    return Class.forName(name);
  }
}
