/**
 * What every part of the agent shares. That is only its version, and the lines it writes to
 * standard error.
 */
@NullMarked
package clagent;

import org.jspecify.annotations.NullMarked;
