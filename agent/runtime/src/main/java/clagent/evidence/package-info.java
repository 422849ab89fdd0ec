/**
 * What only the traced JVM can know about a finding, as plain data on its way to the recording. It
 * holds no class, loader or thread.
 */
@NullMarked
package clagent.evidence;

import org.jspecify.annotations.NullMarked;
