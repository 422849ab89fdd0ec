package clagent.gate;

import clagent.analysis.finding.Finding;
import java.util.List;

/** A finding as the first run with it words it, and the names of all the runs that have it. */
public record Sighting(Finding finding, List<String> runs) {}
