package autoflowview.client;

/** Threads that never keep the IDE from exiting. */
final class Threads {
  private Threads() {}

  static Thread create(Runnable job) {
    Thread thread = new Thread(job, "Auto Flow View");
    thread.setDaemon(true);
    return thread;
  }

  static void runInBackground(Runnable job) {
    create(job).start();
  }
}
