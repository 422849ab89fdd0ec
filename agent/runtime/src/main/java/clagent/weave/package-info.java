/**
 * Class bytes in, class bytes out: the advice, and how it gets into a method. It knows only the
 * hook's signatures.
 */
@NullMarked
package clagent.weave;

import org.jspecify.annotations.NullMarked;
