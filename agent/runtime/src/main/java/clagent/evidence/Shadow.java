package clagent.evidence;

import clagent.classes.KnownLoader;

/** A class that was loaded from one source while another on the path has a different copy. */
public record Shadow(String className, KnownLoader loader, String source, String shadowedSource)
    implements Evidence {}
