package sample.loose;

/** A class with nothing to it. */
public final class Pear {}
