package clagent.classfile;

/**
 * How a method's instructions move when code is put in before the first, and before one more.
 *
 * @param prologue the length of the former
 * @param at the index of that other instruction, which stays with the code that comes before it
 * @param gap the length of the latter
 */
public record Shift(int prologue, int at, int gap) {
  public static final Shift NONE = new Shift(0, 0, 0);

  public int moved(int index) {
    return index + prologue + (index > at ? gap : 0);
  }
}
