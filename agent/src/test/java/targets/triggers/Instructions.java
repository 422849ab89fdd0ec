package targets.triggers;

/** Instructions that a guess from a line number or a method's name would confuse. */
public final class Instructions {
  static class Made {
    static int n = 1;

    int size() {
      return n;
    }
  }

  static class Read {
    static int n = 1;
  }

  static class Written {
    static int n = 1;
  }

  static class Called {
    static int n = 1;

    static int call(int x) {
      return x;
    }
  }

  static class Incremented {
    static int n = 1;
  }

  static class ByInt {
    static int n = 1;
  }

  static class ByLong {
    static int n = 1;
  }

  static class ByString {
    static int n = 1;

    static void call() {}
  }

  static class AfterSwitches {
    static int n = 1;
  }

  static class InFinally {
    static int n = 1;
  }

  static class InConstructor {
    static int n = 1;
  }

  static class Argument {
    static int n = 1;
  }

  static class Boxed {
    static final Integer N = 1;
  }

  static class OnThread {
    static int n = 1;
  }

  static class LoadedEarlier {
    static int n = 1;
  }

  static class Receiver {
    static int n = 1;
    final int size = InConstructor.n; // initializes(InConstructor, GET_STATIC)

    Receiver(int unused) {}
  }

  enum Suit {
    HEARTS
  }

  static class Outer {
    // initializes(Inner, INVOKE_STATIC, enclosingInit=Outer)
    static int n = Inner.call();
  }

  static class Inner {
    // initializes(Innermost, NEW, enclosingInit=Inner)
    static Object held = new Innermost();

    static int call() {
      return 1;
    }
  }

  static class Innermost {
    static int n = 1;
  }

  public static void main(String[] args) throws InterruptedException {
    // initializes(Made, NEW, scenario=1) initializes(Read, GET_STATIC, scenario=1)
    // initializes(Called, INVOKE_STATIC, scenario=1) initializes(Written, PUT_STATIC, scenario=1)
    // loads(Made, NEW) loads(Read, GET_STATIC) loads(Called, INVOKE_STATIC)
    // loads(Written, PUT_STATIC)
    Written.n = Called.call(new Made().size() + Read.n);
    Incremented.n++; // initializes(Incremented, GET_STATIC)
    // initializes(Receiver, NEW) initializes(Argument, GET_STATIC, enclosingInit=)
    new Receiver(Argument.n);
    System.out.println(Boxed.N); // initializes(Boxed, GET_STATIC)
    System.out.println(Suit.HEARTS); // initializes(Suit, GET_STATIC)
    System.out.println(Outer.n); // initializes(Outer, GET_STATIC)
    System.out.println(LoadedEarlier.class); // loads(LoadedEarlier, CLASS_LITERAL)
    LoadedEarlier.n = 2; // initializes(LoadedEarlier, PUT_STATIC)
    overloaded(1);
    overloaded(1L);
    overloaded("");
    afterPaddedInstructions(args.length);

    // initializes(OnThread, PUT_STATIC)
    Thread thread = new Thread(() -> OnThread.n = 2, "other");
    thread.start();
    thread.join();
  }

  // The three references are at one bytecode index, in methods of one name.
  static void overloaded(int unused) {
    new ByInt(); // initializes(ByInt, NEW)
  }

  static void overloaded(long unused) {
    ByInt.n = ByLong.n; // initializes(ByLong, GET_STATIC)
  }

  static void overloaded(String unused) {
    ByString.call(); // initializes(ByString, INVOKE_STATIC)
  }

  static void afterPaddedInstructions(int n) {
    switch (n) {
      case 0 -> n += 1_000;
      case 1 -> n += 2;
      case 2 -> n += 3;
      default -> n = 0;
    }
    switch (n) {
      case 7 -> n = 1;
      case 70_000 -> n = 2;
      default -> n = 3;
    }
    try {
      AfterSwitches.n = n; // initializes(AfterSwitches, PUT_STATIC)
    } finally {
      new InFinally(); // initializes(InFinally, NEW)
    }
  }
}
