/**
 * Reads the tables of contents of each loader's jars and directories, while they exist, to find the
 * copies of a class that lost to another.
 */
@NullMarked
package clagent.jars;

import org.jspecify.annotations.NullMarked;
