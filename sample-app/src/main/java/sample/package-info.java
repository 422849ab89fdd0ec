/** A tour of class loading and initialization, to be run under the agent. */
@NullMarked
package sample;

import org.jspecify.annotations.NullMarked;
