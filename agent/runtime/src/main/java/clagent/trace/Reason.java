package clagent.trace;

import clagent.format.Cause;
import org.jspecify.annotations.Nullable;

/** Why a class was loaded or initialized, who asked, and for a supertype on whose behalf. */
public record Reason(Cause cause, @Nullable String requester, @Nullable String onBehalfOf) {}
