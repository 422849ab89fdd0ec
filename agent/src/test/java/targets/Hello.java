package targets;

/** The least program with something to trace. */
public final class Hello {
  static class Greeting {
    static String text = "hello";
  }

  public static void main(String[] args) {
    System.out.println(Greeting.text); // initializes(Greeting, GET_STATIC)
  }
}
