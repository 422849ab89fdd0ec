package clagent.trace;

import clagent.classes.KnownClass;
import clagent.classes.Namespace;
import java.security.ProtectionDomain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What was learned from one class's bytes. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Reading(
    Namespace namespace,
    String name,
    @Nullable ProtectionDomain domain,
    int size,
    boolean inScope,
    boolean hasInitializer,
    @Nullable String untraced,
    @Nullable KnownClass known,
    int[] supertypes,
    List<String> inlinedConstants,
    byte @Nullable [] woven) {}
