/**
 * Asks a running JVM for what its diagnostic commands know, and reads their text, live or saved.
 * Only attaching puts any code into that JVM.
 */
@NullMarked
package clagent.live;

import org.jspecify.annotations.NullMarked;
