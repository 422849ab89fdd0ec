package clagent.format;

/**
 * How the command line and an agent in another JVM find each other. They use a thread's name and
 * files, as any other way would load code into that JVM or open a port.
 */
public final class Rendezvous {
  /** The thread that every agent that traces has. */
  public static final String WATCH_THREAD = "cl-agent watch";

  /** The thread that starts an attached agent, and replies before it ends. */
  public static final String ATTACH_THREAD = "cl-agent attach";

  /** The start of a thread's name; the recording's path follows. */
  public static final String RECORDING_THREAD = "cl-agent records to ";

  /** Ends the name of a file beside the recording. The agent deletes it once that is up to date. */
  public static final String ASKING = ".now";

  /** In the folder that agentmain is given: the agent's options. */
  public static final String OPTIONS = "options";

  /** In the same folder: {@link #DONE} or {@link #FAILED}, and then lines for the user. */
  public static final String REPLY = "reply";

  public static final String DONE = "done";
  public static final String FAILED = "failed";

  private Rendezvous() {}
}
