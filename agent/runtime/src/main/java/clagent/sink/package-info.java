/**
 * The one way out for all that is recorded. What traces knows this, and nothing of files or of JFR.
 */
@NullMarked
package clagent.sink;

import org.jspecify.annotations.NullMarked;
