/**
 * Behind the sink: the agent's own file, within its budget, and the recordings that the user
 * starts.
 */
@NullMarked
package clagent.record;

import org.jspecify.annotations.NullMarked;
