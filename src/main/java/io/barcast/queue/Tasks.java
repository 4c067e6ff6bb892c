package io.barcast.queue;

import io.barcast.support.Environment;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import java.util.List;
import org.jdbi.v3.core.Jdbi;

/** Hands each spec and plan to the task of its kind. */
public record Tasks(JobTypes types, Jdbi jdbi, Environment environment) {
    JobPlan plan(JobSpec spec, List<Source> files) {
        InvalidInputException.require(
                files.size() <= JobFiles.MOST_FILES, "files", "a job takes at most " + JobFiles.MOST_FILES);
        InvalidInputException.require(
                files.isEmpty() || spec.fileUse() != JobSpec.FileUse.REFUSED,
                "files",
                "a " + spec.kind() + " job takes none");
        return task(spec.kind()).plan(spec, files);
    }

    List<ChildJob> split(long job, JobPlan plan, int shards) {
        return task(plan.kind()).split(job, plan, shards);
    }

    public Publication<?> run(Job job, JobContext context) {
        return task(job.kind()).run(job.planAs(types.named(job.kind().label()).plan()), context);
    }

    @SuppressWarnings("unchecked") // A kind decides the types of its spec and its plan.
    private Task<JobSpec, JobPlan, ?> task(JobKind kind) {
        return (Task<JobSpec, JobPlan, ?>) types.named(kind.label()).task().apply(jdbi, environment);
    }
}
