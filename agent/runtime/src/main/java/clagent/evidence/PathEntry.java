package clagent.evidence;

import clagent.classes.KnownLoader;

/** A jar on a loader's path. */
public record PathEntry(KnownLoader loader, String source, int position, int classCount)
    implements Evidence {}
