/** The custom loaders that the scenarios use, and the class files that feed them. */
@NullMarked
package sample.loaders;

import org.jspecify.annotations.NullMarked;
