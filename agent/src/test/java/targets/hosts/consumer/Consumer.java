package targets.hosts.consumer;

import targets.hosts.library.Greeter;

/** The class of the bundle that imports the other's. */
public final class Consumer implements Runnable {
  @Override
  public void run() {
    System.out.println(Greeter.greeting);
  }
}
