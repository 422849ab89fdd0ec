/** Classes that the build keeps off the class path, for custom loaders to find. */
@NullMarked
package sample.loose;

import org.jspecify.annotations.NullMarked;
