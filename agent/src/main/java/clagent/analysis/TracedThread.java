package clagent.analysis;

/** A thread of the traced JVM; names repeat, ids do not. */
public record TracedThread(long id, String name) {}
