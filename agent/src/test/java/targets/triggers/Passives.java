package targets.triggers;

/** References that load a class and leave it uninitialized. */
public final class Passives {
  static class Element {
    static int n = 1;
  }

  static class Cell {
    static int n = 1;
  }

  static class Row {
    static int n = 1;
  }

  static class Literal {
    static int n = 1;
  }

  static class Tested {
    static int n = 1;
  }

  static class Cast {
    static int n = 1;
  }

  static class Asked {
    static int n = 1;
  }

  static class Unflagged {
    static int n = 1;
  }

  static class Owner {
    static int n = 1;

    static void call() {}
  }

  static class Heir extends Owner {
    static int own = 1;
  }

  static class PlainUsed {}

  static class PlainUnused {}

  static class Parameter {
    static int n = 1;
  }

  static class Signatures {
    void take(Parameter parameter) {}
  }

  public static void main(String[] args) throws Exception {
    ClassLoader loader = Passives.class.getClassLoader();
    Object object = new Element[1]; // passive(Element, ARRAY) state(Element, NOT_INITIALIZED)
    System.out.println(new Cell[2][2].length); // passive(Cell, ARRAY) loads(Cell, ARRAY)
    System.out.println(new Row[2][].length); // passive(Row, ARRAY)
    System.out.println(Literal.class); // passive(Literal, CLASS_LITERAL)
    System.out.println(object instanceof Tested); // passive(Tested, TYPE_CHECK)
    try {
      System.out.println((Cast) object); // passive(Cast, TYPE_CHECK)
    } catch (ClassCastException expected) {
      System.out.println("no Cast");
    }
    // passive(Asked, EXPLICIT_LOAD) state(Asked, NOT_INITIALIZED)
    loader.loadClass("targets.triggers.Passives$Asked");
    // passive(Unflagged, EXPLICIT_LOAD) state(Unflagged, NOT_INITIALIZED)
    Class.forName("targets.triggers.Passives$Unflagged", false, loader);
    Heir.call(); // passive(Heir, INHERITED_STATIC) initializes(Owner, INVOKE_STATIC)
    new PlainUsed(); // loads(PlainUsed, NEW) state(PlainUsed, INITIALIZED)
    System.out.println(PlainUnused.class); // state(PlainUnused, NOT_INITIALIZED)
    // loads(Parameter, LINKING) state(Parameter, NOT_INITIALIZED)
    System.out.println(Signatures.class.getDeclaredMethods().length);
    System.out.println(Limits.MAX);
  }
}
