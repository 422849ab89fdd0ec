package clagent.format.waits;

/** A thread, alive or in a dump. */
public interface Waiter {
  long id();

  String name();
}
