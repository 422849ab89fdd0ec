package sample.loading;

/** On the class path, and copied into a child-first loader too. */
public final class Apple {}
