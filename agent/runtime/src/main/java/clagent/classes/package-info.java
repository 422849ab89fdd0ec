/**
 * What is known of the JVM's loaders and classes, read without running the program's code. All that
 * is kept of a class hangs off its loader, and goes with it.
 */
@NullMarked
package clagent.classes;

import org.jspecify.annotations.NullMarked;
