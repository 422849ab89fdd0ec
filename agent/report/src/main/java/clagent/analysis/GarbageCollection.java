package clagent.analysis;

/** One collection, with the JVM's names for its collector and its cause. */
public record GarbageCollection(String collector, String cause, long start, long end) {}
