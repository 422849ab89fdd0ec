package clagent.format.event;

/** A loader as events name it: in the field {@code x} by its name, and in {@code xId} by its id. */
public record LoaderRef(String name, long id) {
  /** The id that stands for no loader. */
  public static final long NONE = -1;
}
