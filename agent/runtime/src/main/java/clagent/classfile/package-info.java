/** Reads class files: their members, and the instructions that can load or initialize a class. */
@NullMarked
package clagent.classfile;

import org.jspecify.annotations.NullMarked;
