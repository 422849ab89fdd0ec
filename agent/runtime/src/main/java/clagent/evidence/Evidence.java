package clagent.evidence;

/** One fact for the recording. The event that carries each kind describes its fields. */
public sealed interface Evidence permits Stall, Wait, Cycle, Shadow, PathEntry {}
