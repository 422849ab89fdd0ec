/**
 * What every part of the agent shares. That is only its version, its threads, its globs and the
 * lines it writes to standard error.
 */
@NullMarked
package clagent;

import org.jspecify.annotations.NullMarked;
