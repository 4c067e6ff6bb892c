package io.barcast.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.barcast.queue.Job;
import io.barcast.queue.JobService;
import io.barcast.queue.JobState;
import io.barcast.report.html.Card;
import io.barcast.report.html.Code;
import io.barcast.report.html.Page;
import io.barcast.report.html.Templates;
import io.barcast.support.ConflictException;
import io.barcast.support.Download;
import io.barcast.support.Json;
import io.barcast.support.NotFoundException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The exports of a database's jobs. */
public record JobExports(JobService jobs, ViewData data) implements ExportService {
    @Override
    public Download export(long id, Export what) {
        Job job = jobs.get(id);
        if (job.state() != JobState.SUCCEEDED) {
            throw new ConflictException("job " + id + " has nothing to export: its state is "
                    + job.state().label());
        }
        JobView view = JobView.of(job);
        return Optional.ofNullable(view.files(data).get(what))
                .or(() -> view.report(data)
                        .filter(unused -> what == Export.REPORT)
                        .map(page -> report(job, page)))
                .orElseThrow(() -> new NotFoundException("job " + id + " (" + job.kind() + ") has no " + what.label()));
    }

    /** A single HTML file that loads nothing else. */
    private static Download report(Job job, Supplier<Page> page) {
        var plan = Card.shut("What job " + job.id() + " ran", new Code(Json.pretty(requireNonNull(job.resolved()))));
        return new Download(
                "text/html; charset=utf-8",
                out -> out.write(Templates.standalone(page.get().followedBy(List.of(plan)))
                        .getBytes(UTF_8)));
    }
}
