package clagent.classfile;

/**
 * An instruction that can load or initialize a class.
 *
 * @param classIndex the constant that names the class
 * @param classHash the hash of that class's binary name, or of an array's element class
 * @param member for a static field or method, the hash of its name and descriptor
 */
public record Site(Op op, int classIndex, int classHash, int member) {

  /** What the instruction does with the class. */
  public enum Op {
    NEW,
    GET_STATIC,
    PUT_STATIC,
    INVOKE_STATIC,
    NEW_ARRAY,
    CLASS_LITERAL,
    TYPE_CHECK,
    /** A call of a method named loadClass. */
    LOAD_CLASS,
    /** Resolves the types of a call site, a method handle or a method type; names no one class. */
    LINK;

    static final Op[] ALL = values();

    public boolean isStatic() {
      return this == GET_STATIC || this == PUT_STATIC || this == INVOKE_STATIC;
    }

    public boolean initializes() {
      return this == NEW || isStatic();
    }
  }

  public boolean names(String className) {
    return op != Op.LINK && classHash == className.hashCode();
  }
}
