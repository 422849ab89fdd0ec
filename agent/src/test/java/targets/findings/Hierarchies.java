package targets.findings;

import java.util.List;

/** Three unrelated types that initialize their own subtypes, and a class that is only loaded. */
@SuppressWarnings("ClassInitializationDeadlock")
public final class Hierarchies {
  private Hierarchies() {}

  public static void main(String[] args) {
    System.out.println(List.of(Shape.ALL, Clock.SYSTEM, Codec.ALL, Unused.class, new Note()));
  }

  public static class Shape {
    static final List<Shape> ALL = List.of(new Circle(), new Square(), new Star(), new Line());
  }

  public static final class Circle extends Shape {}

  public static final class Square extends Shape {}

  public static final class Star extends Shape {}

  public static final class Line extends Shape {}

  public static class Clock {
    static final Clock SYSTEM = new SystemClock();
  }

  public static final class SystemClock extends Clock {}

  public static class Codec {
    static final List<Codec> ALL = List.of(new Json(), new Xml());
  }

  public static final class Json extends Codec {}

  public static final class Xml extends Codec {}

  public static final class Unused {}

  /** Initialized, with "not" in its name. */
  public static final class Note {}
}
