/** Floods, and the bounds that the agent must keep under them. */
@NullMarked
package benchmarks.soak;

import org.jspecify.annotations.NullMarked;
