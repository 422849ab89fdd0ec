package clagent.format.event;

import org.jspecify.annotations.Nullable;

/** A loader as the JDK's own events hold it. The bootstrap loader has no class. */
public record JdkLoader(long id, String name, @Nullable String className) {}
