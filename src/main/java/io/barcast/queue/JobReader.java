package io.barcast.queue;

import io.barcast.support.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Reads jobs for many callers at once. Requests that arrive during one query share the next, so a crowd of pollers
 * costs one connection and few round trips. Nothing is cached: each answer is read after it was asked for.
 */
public final class JobReader {
    private static final int MOST_AT_ONCE = 256;

    private record Request(long id, CompletableFuture<Job> answer) {}

    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
    private final Executor thread = Executors.newSingleThreadExecutor(Threads.daemon("job reader"));
    private final JobStore jobs;

    public JobReader(JobStore jobs) {
        this.jobs = jobs;
    }

    /** Completes on the reader's thread, so what follows it must not block. */
    public CompletableFuture<Job> read(long id) {
        var request = new Request(id, new CompletableFuture<>());
        requests.add(request);
        thread.execute(this::answerWaiting);
        return request.answer();
    }

    private void answerWaiting() {
        List<Request> batch = new ArrayList<>();
        if (requests.drainTo(batch, MOST_AT_ONCE) == 0) {
            return;
        }
        try {
            Map<Long, Job> found =
                    jobs.getAll(batch.stream().mapToLong(Request::id).toArray());
            for (Request request : batch) {
                Job job = found.get(request.id());
                if (job == null) {
                    request.answer().completeExceptionally(JobStore.unknown(request.id()));
                } else {
                    request.answer().complete(job);
                }
            }
        } catch (RuntimeException | Error e) {
            batch.forEach(request -> request.answer().completeExceptionally(e));
        }
    }
}
