package targets.triggers;

/** Supertypes go first, before any frame of the class that needs them exists. */
public final class Supertypes {
  static class Top {
    static int n = 1;
  }

  static class Silent extends Top {}

  static class Bottom extends Silent {
    static int n = 1;
  }

  static class Base {
    static int n = 1;
  }

  static class WithoutInitializer extends Base {}

  static class Far {
    static int n = 1;
  }

  static class Declarer extends Far {
    static int inherited = 1;
  }

  static class Heir extends Declarer {
    static int own = 1;
  }

  interface Deep {
    Object MARK = new Object();

    default void act() {}
  }

  interface Between extends Deep {
    Object OTHER = new Object();
  }

  static class Implementer implements Between {
    static int n = 1;
  }

  interface Fields {
    Object FIELD = new Object();

    default void act() {}
  }

  static class FieldHeir implements Fields {
    static int n = 1;
  }

  interface Above {
    Object MARK = new Object();

    default void act() {}
  }

  interface Below extends Above {
    Object OWN = new Object();
  }

  interface Functional {
    Object MARK = new Object();

    void act();

    default void more() {}
  }

  interface Capturing {
    Object MARK = new Object();

    int get();

    default void more() {}
  }

  interface Bare {
    Object MARK = new Object();

    void act();
  }

  interface WithStatic {
    Object MARK = new Object();

    static void act() {}
  }

  @SuppressWarnings("ClassInitializationDeadlock") // One thread, and the shape is the point.
  static class Eager {
    // initializes(EagerChild, NEW, enclosingInit=Eager)
    static Object child = new EagerChild();
  }

  static class EagerChild extends Eager {
    static int n = 1;
  }

  public static void main(String[] args) {
    // initializes(Top, SUPERCLASS, scenario=3, onBehalfOf=Bottom) initializes(Bottom, NEW)
    // loads(Silent, SUPERTYPE, onBehalfOf=Bottom) loads(Top, SUPERTYPE, onBehalfOf=Silent)
    // state(Silent, INITIALIZED)
    new Bottom();
    // initializes(Base, SUPERCLASS, onBehalfOf=WithoutInitializer)
    new WithoutInitializer();
    // initializes(Far, SUPERCLASS, onBehalfOf=Declarer) initializes(Declarer, PUT_STATIC)
    // passive(Heir, INHERITED_STATIC) state(Heir, NOT_INITIALIZED)
    Heir.inherited = 2;
    // initializes(Deep, DEFAULT_METHOD_INTERFACE, scenario=6, onBehalfOf=Implementer)
    // state(Between, NOT_INITIALIZED)
    new Implementer();
    // initializes(Fields, GET_STATIC) passive(FieldHeir, INHERITED_STATIC)
    // state(FieldHeir, NOT_INITIALIZED)
    System.out.println(FieldHeir.FIELD != null);
    // initializes(Below, GET_STATIC) state(Above, NOT_INITIALIZED)
    System.out.println(Below.OWN != null);
    // initializes(Functional, DEFAULT_METHOD_INTERFACE)
    Functional functional = () -> {};
    functional.act();
    // initializes(Capturing, DEFAULT_METHOD_INTERFACE)
    Capturing capturing = () -> args.length;
    System.out.println(capturing.get());
    Bare bare = () -> {}; // state(Bare, NOT_INITIALIZED)
    bare.act();
    WithStatic.act(); // initializes(WithStatic, INVOKE_STATIC)
    Eager.child = null; // initializes(Eager, PUT_STATIC)
  }
}
