/** The agent inside real hosts, beside other agents, and with things going wrong around it. */
@NullMarked
package clagent.hosts;

import org.jspecify.annotations.NullMarked;
