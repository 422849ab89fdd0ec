/**
 * Who waits for whom, and which cycles are deadlocks. The agent feeds it from inside its JVM, and
 * the report from the text of a thread dump.
 */
@NullMarked
package clagent.format.waits;

import org.jspecify.annotations.NullMarked;
