package clagent.weave;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Lets advice name a class that only the hooked class can see. It is nested beside the advice. */
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(ElementType.TYPE)
public @interface StandsFor {
  /** The real class's binary name. */
  String value();
}
