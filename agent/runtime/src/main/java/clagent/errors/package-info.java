/**
 * Records errors of loading and linking where they are made, and examines them off the program's
 * threads.
 */
@NullMarked
package clagent.errors;

import org.jspecify.annotations.NullMarked;
