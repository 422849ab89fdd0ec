package clagent.format;

/** How a request ended. A parent's miss on the way is no outcome. */
public enum Outcome {
  DEFINED,
  ALREADY_LOADED,
  NOT_FOUND,
  ERROR
}
