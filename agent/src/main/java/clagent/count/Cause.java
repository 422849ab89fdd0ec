package clagent.count;

/** Why a class was loaded or initialized. Only a trigger can initialize one. */
public enum Cause {
  NEW(1),
  GET_STATIC(1),
  PUT_STATIC(1),
  INVOKE_STATIC(1),
  REFLECTION(2),
  SUPERCLASS(3),
  MAIN_CLASS(4),
  METHOD_HANDLE(5),
  DEFAULT_METHOD_INTERFACE(6),
  NATIVE(0),
  UNKNOWN(0),

  INHERITED_STATIC(Kind.PASSIVE),
  ARRAY(Kind.PASSIVE),
  CONSTANT(Kind.PASSIVE),
  CLASS_LITERAL(Kind.PASSIVE),
  TYPE_CHECK(Kind.PASSIVE),
  EXPLICIT_LOAD(Kind.PASSIVE),

  SUPERTYPE(Kind.LOAD),
  LINKING(Kind.LOAD),
  OTHER(Kind.LOAD),
  REPEAT(Kind.LOAD);

  private enum Kind {
    TRIGGER,
    PASSIVE,
    LOAD
  }

  private final Kind kind;
  private final int scenario;

  Cause(int scenario) {
    this.kind = Kind.TRIGGER;
    this.scenario = scenario;
  }

  Cause(Kind kind) {
    this.kind = kind;
    this.scenario = 0;
  }

  public boolean isTrigger() {
    return kind == Kind.TRIGGER;
  }

  public boolean isPassive() {
    return kind == Kind.PASSIVE;
  }

  /** The textbook's number for the active reference of JVMS 5.5, or 0. */
  public int scenario() {
    return scenario;
  }

  /**
   * Whether a request can have this cause: supertypes have their own, and constants load nothing.
   */
  public boolean causesLoads() {
    return this != SUPERCLASS && this != DEFAULT_METHOD_INTERFACE && this != CONSTANT;
  }
}
