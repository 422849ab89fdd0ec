package targets.findings;

/** Code whose failure the program swallows. */
interface Attempt {
  void run() throws Exception;

  static void quietly(Attempt attempt) {
    try {
      attempt.run();
    } catch (Exception | LinkageError e) {
      System.out.println(e.getClass().getName());
    }
  }

  static Thread on(String threadName, Attempt attempt) {
    Thread thread = new Thread(() -> quietly(attempt), threadName);
    thread.start();
    return thread;
  }
}
