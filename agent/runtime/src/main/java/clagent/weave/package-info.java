/**
 * Class bytes in, class bytes out: what a class file holds, and the calls woven into it. It knows
 * only the hook's signatures.
 */
@NullMarked
package clagent.weave;

import org.jspecify.annotations.NullMarked;
