/**
 * The entry points, the options and the loader that hides our libraries. It knows every package and
 * wires them together.
 */
@NullMarked
package clagent.launch;

import org.jspecify.annotations.NullMarked;
