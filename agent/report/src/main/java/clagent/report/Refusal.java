package clagent.report;

/** A command cannot do what was asked; the message is one line for the user. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  Refusal(String reason) {
    super(reason);
  }
}
