package clagent.evidence;

import clagent.classes.Loader;

/** A jar on a loader's path. */
public record PathEntry(Loader loader, String source, int position, int classCount)
    implements Evidence {}
