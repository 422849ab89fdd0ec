package clagent.format;

/** What the JVM says of a class's initialization. */
public enum InitState {
  INITIALIZED,
  NOT_INITIALIZED,
  /** Its initializer has begun and not ended. */
  INITIALIZING,
  FAILED
}
