/**
 * Per-thread spans, delegation and triggers: what the hooks mean. It hands each finished span to a
 * sink, and knows none by name.
 */
@NullMarked
package clagent.trace;

import org.jspecify.annotations.NullMarked;
