/** Sorts what the user names by its content, unpacks it, and finds the runs in it. */
@NullMarked
package clagent.input;

import org.jspecify.annotations.NullMarked;
