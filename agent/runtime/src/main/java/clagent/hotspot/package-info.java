/**
 * The only user of the JDK's internals. Each use is checked, and one that fails turns off its own
 * feature.
 */
@NullMarked
package clagent.hotspot;

import org.jspecify.annotations.NullMarked;
