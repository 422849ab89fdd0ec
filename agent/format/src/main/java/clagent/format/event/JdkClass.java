package clagent.format.event;

/** A class as the JDK's own events hold it. */
public record JdkClass(String name, JdkLoader loader) {}
