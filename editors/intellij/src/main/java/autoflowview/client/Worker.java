package autoflowview.client;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The one thread that waits for the core and for indexing, so that the UI thread never does. */
final class Worker implements AutoCloseable {
  /** Work whose failures are shown to the user. */
  interface Job {
    void run() throws CoreException, IOException;
  }

  private final ScheduledThreadPoolExecutor executor =
      new ScheduledThreadPoolExecutor(1, Threads::create, new ThreadPoolExecutor.DiscardPolicy());
  private final Map<String, Future<?>> waiting = new HashMap<>();

  void submit(Consumer<String> onFailure, Job job) {
    executor.execute(() -> run(onFailure, job));
  }

  /** Replaces the job of the same kind that has not started yet. */
  synchronized void debounce(String kind, int delayMs, Consumer<String> onFailure, Job job) {
    Future<?> replaced =
        waiting.put(kind, executor.schedule(() -> run(onFailure, job), delayMs, TimeUnit.MILLISECONDS));
    if (replaced != null) {
      replaced.cancel(false);
    }
  }

  @Override
  public void close() {
    executor.shutdownNow();
  }

  private void run(Consumer<String> onFailure, Job job) {
    String failure;
    try {
      job.run();
      return;
    } catch (CoreException e) {
      failure = e.getMessage();
    } catch (CancellationException e) {
      failure = "The IDE cancelled the work. Try again.";
    } catch (IOException e) {
      failure = "A file could not be written: " + e;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      // The executor would swallow it, and leave the panel loading for ever.
      failure = "Auto Flow View failed: " + e;
      if (!executor.isShutdown()) {
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
      }
    }
    if (!executor.isShutdown()) {
      onFailure.accept(failure);
    }
  }
}
