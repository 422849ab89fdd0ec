package clagent.evidence;

import clagent.classes.Loader;

/** A class that was loaded from one source while another on the path has a different copy. */
public record Shadow(String className, Loader loader, String source, String shadowedSource)
    implements Evidence {}
