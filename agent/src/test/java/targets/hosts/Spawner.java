package targets.hosts;

import java.nio.file.Path;

/** Runs the triggers in a child JVM, which inherits the environment. */
public final class Spawner {
  public static void main(String[] args) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String path = System.getProperty("java.class.path");
    new ProcessBuilder(java, "-cp", path, "targets.hosts.Triggers").inheritIO().start().waitFor();
    new Plugin().run();
  }
}
