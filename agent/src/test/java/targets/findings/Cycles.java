package targets.findings;

import java.util.List;

/** Initializers that need each other, and some that only seem to. */
@SuppressWarnings({"ClassInitializationDeadlock", "EffectivelyPrivate"})
public final class Cycles {
  private Cycles() {}

  public static void main(String[] args) {
    System.out.println(Currency.EURO != null);
    System.out.println(Registry.ALL.size() + " " + Entry.SEEN);
    System.out.println(Derived.NAME + " " + Base.COPY);
    System.out.println(Shape.UNIT != null);
    System.out.println(Codec.DEFAULT.name());
    System.out.println(Polite.LAST);
    System.out.println(Outer.VALUE + Mood.GLAD.say() + Sealed.ONLY.id() + (Plain.ONE != null));
    try {
      System.out.println(Broken.NAME);
    } catch (ExceptionInInitializerError e) {
      System.out.println(e.getCause().getClass());
    }
  }

  static class Currency {
    static final String BEFORE = String.valueOf(1);
    static final boolean OFF = Boolean.getBoolean("off");
    static final Object SMALLEST = Wallet.EMPTY;
    static final Currency EURO = new Currency();
    static final long CENTS = Long.parseLong("100");
  }

  static class Wallet {
    static final Object EMPTY = Price.ZERO;
  }

  static class Price {
    static final Object ZERO = describe();

    private static String describe() {
      return Currency.BEFORE + Currency.OFF + Currency.EURO + Currency.CENTS;
    }
  }

  static class Registry {
    static final Object FIRST = new Entry();
    static final List<String> ALL = List.of("a");

    static List<String> all() {
      return ALL;
    }
  }

  static class Entry {
    static final List<String> SEEN = Registry.all();
  }

  static class Base {
    static final String COPY = Derived.NAME;
  }

  static class Derived extends Base {
    static final String NAME = String.valueOf(2);
  }

  public static class Shape {
    static final Shape UNIT = Shapes.unit();
  }

  static class Shapes {
    static Shape unit() {
      return new Circle();
    }
  }

  public static class Circle extends Shape {}

  interface Codec {
    Codec DEFAULT = new PlainCodec();

    default String name() {
      return "plain";
    }
  }

  static class PlainCodec implements Codec {}

  static class Polite {
    static final String FIRST = String.valueOf(3);
    static final String LAST = Guest.NAME + cached();
    private static String cache;

    static String cached() {
      if (cache == null) {
        cache = FIRST;
      }
      return cache;
    }
  }

  static class Guest {
    static final String NAME = Polite.FIRST.isEmpty() ? Polite.cached() : "";
  }

  static class Broken {
    static final int LENGTH = Measure.LENGTH;
    static final String NAME = String.valueOf(4);
  }

  static class Measure {
    static final int LENGTH = Broken.NAME.length();
  }

  static class Outer {
    static final String VALUE = Inner.VALUE;
  }

  static class Inner {
    static final String VALUE = String.valueOf(5);

    static String later() {
      return Outer.VALUE;
    }
  }

  enum Mood {
    GLAD {
      @Override
      String say() {
        return "glad";
      }
    };

    abstract String say();
  }

  static class Sealed {
    static final Sealed ONLY = new Secret();

    int id() {
      return 6;
    }

    private static class Secret extends Sealed {}
  }

  /** With no default method, it is not initialized along with its implementers. */
  interface Plain {
    Plain ONE = new Simple();
  }

  static class Simple implements Plain {}
}
