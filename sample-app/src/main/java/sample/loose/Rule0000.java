package sample.loose;

/** The template of generated classes, which differ from it in their number alone. */
public final class Rule0000 {}
