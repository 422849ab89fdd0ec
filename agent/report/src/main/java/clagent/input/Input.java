package clagent.input;

import java.nio.file.Path;

/** One unpacked file: what to call it for the user, and where its bytes are. */
public record Input(InputKind kind, String name, Path file) {}
