package clagent.format.event;

/** A thread of the traced JVM; names repeat, ids do not. */
public record ThreadRef(long id, String name) {}
