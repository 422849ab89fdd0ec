/** The words that the agent and the report share: causes, outcomes, kinds and counts. */
@NullMarked
package clagent.format;

import org.jspecify.annotations.NullMarked;
