/**
 * The event types, and the recording that holds them within its budget. A sink: nothing in the
 * trace depends on it.
 */
@NullMarked
package clagent.jfr;

import org.jspecify.annotations.NullMarked;
