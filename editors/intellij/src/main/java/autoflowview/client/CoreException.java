package autoflowview.client;

/** Something could not be done. The message is for the user, and names the cause. */
public final class CoreException extends Exception {
  private static final long serialVersionUID = 1L;

  public CoreException(String message) {
    super(message);
  }

  public CoreException(String what, Exception cause) {
    super(what + ": " + cause.getMessage(), cause);
  }
}
