/**
 * Looks at initializers that have not ended: what they wait for, whom they hold up, and whether
 * that is a deadlock. All of it runs on one thread of the agent's.
 */
@NullMarked
package clagent.watch;

import org.jspecify.annotations.NullMarked;
