/** Forks real JVMs, with the built agent or without it, and reads what they leave behind. */
@NullMarked
package clagent.testing;

import org.jspecify.annotations.NullMarked;
