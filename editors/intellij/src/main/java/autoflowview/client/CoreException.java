package autoflowview.client;

/** Something could not be done. The message is for the user, and names the cause. */
public class CoreException extends Exception {
  private static final long serialVersionUID = 1L;

  /** The core works, but cannot serve this request. For example, the file is gone. */
  static final class Refusal extends CoreException {
    private static final long serialVersionUID = 1L;

    Refusal(String message) {
      super(message);
    }
  }

  public CoreException(String message) {
    super(message);
  }

  public CoreException(String what, Exception cause) {
    super(what + ": " + cause.getMessage(), cause);
  }
}
