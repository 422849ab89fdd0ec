package sample.passive;

import static sample.Narrator.initializing;

/** Top-level, since every nested class is named in its outer class's file, used or not. */
final class Constants {
  static final String GREETING = "hello";

  static {
    initializing(Constants.class);
  }

  private Constants() {}
}
