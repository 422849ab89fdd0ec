package clagent.errors;

/** Whose code a frame runs. */
public enum Role {
  JDK,
  LOADER,
  /** A proxy or an accessor, which only passes calls and exceptions on. */
  GLUE,
  APPLICATION
}
