/**
 * Looks at initializers and waits for loaders that do not end: whom they hold up, and whether that
 * is a deadlock. All of it runs on one thread of the agent's.
 */
@NullMarked
package clagent.watch;

import org.jspecify.annotations.NullMarked;
