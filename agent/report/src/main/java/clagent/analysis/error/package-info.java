/** The errors that a recording holds, and the harm that each did. */
@NullMarked
package clagent.analysis.error;

import org.jspecify.annotations.NullMarked;
