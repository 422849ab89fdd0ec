/** Runs in the build and is left out of the jar: applies Byte Buddy's advice ahead of time. */
@NullMarked
package clagent.build;

import org.jspecify.annotations.NullMarked;
