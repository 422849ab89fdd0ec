/**
 * What woven code calls. It is defined in the bootstrap loader, under a name that every loader
 * delegates, and holds no logic.
 */
@NullMarked
package java.clagent;

import org.jspecify.annotations.NullMarked;
