/**
 * The answers that reports present, as data: a run's summary, one class's story, and the difference
 * between two runs.
 */
@NullMarked
package clagent.analysis.summary;

import org.jspecify.annotations.NullMarked;
