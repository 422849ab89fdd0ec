package sample;

/** One stop of the tour. */
record Scenario(String name, String title, Body body) {
  interface Body {
    void run() throws Throwable;
  }

  void run() throws Throwable {
    System.out.println("== " + name + ": " + title);
    body.run();
    System.out.println();
  }
}
