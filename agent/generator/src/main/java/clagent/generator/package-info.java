/**
 * Runs in the format module's compiler, and is not in the jar. It writes the code that follows from
 * each event's record.
 */
@NullMarked
package clagent.generator;

import org.jspecify.annotations.NullMarked;
