package clagent.format;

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

  INHERITED_STATIC(Effect.PASSIVE),
  ARRAY(Effect.PASSIVE),
  CONSTANT(Effect.PASSIVE),
  CLASS_LITERAL(Effect.PASSIVE),
  TYPE_CHECK(Effect.PASSIVE),
  EXPLICIT_LOAD(Effect.PASSIVE),

  SUPERTYPE(Effect.LOAD),
  LINKING(Effect.LOAD),
  OTHER(Effect.LOAD),
  REPEAT(Effect.LOAD);

  private enum Effect {
    TRIGGER,
    PASSIVE,
    LOAD
  }

  private final Effect effect;
  private final int scenario;

  Cause(int scenario) {
    this.effect = Effect.TRIGGER;
    this.scenario = scenario;
  }

  Cause(Effect effect) {
    this.effect = effect;
    this.scenario = 0;
  }

  public boolean isTrigger() {
    return effect == Effect.TRIGGER;
  }

  public boolean isPassive() {
    return effect == Effect.PASSIVE;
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
