package io.barcast.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.app.Barcast;
import io.barcast.app.JobCatalog;
import io.barcast.barfile.DateOrder;
import io.barcast.barfile.NumberStyle;
import io.barcast.barfile.Stamps;
import io.barcast.ingest.IngestSpec;
import io.barcast.market.CalendarSpec;
import io.barcast.market.Interval;
import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.queue.Submission;
import io.barcast.report.Addresses;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tone;
import io.barcast.support.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Uploading bars. A preview is the same ingest as a dry run, so it shows just what loading would do. */
record UploadPage(Barcast barcast) {
    static final String PREVIEW = "/data/preview";
    static final String ADDRESS = "/data/upload";

    private static final String NOTHING_LOADED = "Nothing was loaded";

    /** Someone is waiting for a preview. */
    private static final int PREVIEW_PRIORITY = 50;

    Page show(Visit visit) {
        visit.requireOperator();
        Prose note = Prose.note(
                "A preview shows how each file is read and what would change, and stores nothing. Loading takes all of the files or none, and can be undone.");
        Form form = form().form(ADDRESS, Form.Method.UPLOAD, Link.to("Preview", PREVIEW), Link.toForm("Load", ADDRESS));
        return Page.of("Upload bars", Card.of("Choose files", note, form));
    }

    /** Leads to the {@link #outcome}, unless the first lines of the files are enough to refuse them. */
    void submit(Visit visit, boolean dryRun) {
        try {
            // Without files, an ingest would read the operator's inbox instead.
            InvalidInputException.require(!visit.files().isEmpty(), "files", "choose at least one file");
            ObjectNode spec = form().read(visit);
            if (dryRun) {
                spec.put("dryRun", true).put("priority", PREVIEW_PRIORITY);
            }
            Job job = barcast.jobs().submit(new Submission(JobCatalog.TYPES.read(spec), visit.files(), null));
            visit.redirect(ADDRESS + "/" + job.id());
        } catch (InvalidInputException e) {
            visit.show(400, Page.of("Upload bars", question(e.field(), e.reason())));
        }
    }

    /** How an upload stands or ended. The form's script shows it below the form, where the files are still chosen. */
    Page outcome(Visit visit) {
        Job job = barcast.jobs().get(visit.id());
        Failure failure = job.failure();
        List<Block> blocks = new ArrayList<>(
                job.state() == JobState.FAILED && failure != null && failure.reason() == FailureReason.BAD_INPUT
                        ? List.of(question(failure.field(), failure.withoutField()))
                        : new JobDetailPage(barcast).outcome(job));
        if (!job.spec().path("dryRun").asBoolean()) {
            Link loads = Link.to("See the loads", DataTab.LOADS.address);
            blocks.add(Links.buttons("Onward", List.of(Link.to("Open the job", Addresses.job(job.id())), loads)));
        }
        return Page.of("Upload bars", blocks).refreshed(job.state().isFinal() ? 0 : 1);
    }

    /** A refusal in the form's words. {@code name} is that of the spec's field that it asks about, if any. */
    private Callout question(@Nullable String name, String reason) {
        SpecForm form = form();
        return Stream.concat(form.fields().stream(), form.moreFields().stream())
                .filter(field -> field.name().equals(name) && field.type() != Field.Type.HIDDEN)
                .findFirst()
                .map(field -> question(field, reason))
                .orElseGet(() -> new Callout(Tone.BAD, NOTHING_LOADED, reason));
    }

    private static Callout question(Field field, String reason) {
        String advice = field.type() == Field.Type.CHECKBOX
                ? "If the files are right, tick “" + field.label() + "” and try again."
                : "Set “" + field.label() + "” above, and try again.";
        return new Callout(
                Tone.BAD,
                NOTHING_LOADED,
                reason + (reason.matches("(?s).*[.?]") ? "\n" : ".\n") + advice,
                field.name());
    }

    private SpecForm form() {
        List<String> calendars = barcast.market().calendars().list().stream()
                .map(CalendarSpec::name)
                .toList();
        List<Field> fields = List.of(
                Field.hidden("kind", IngestSpec.KIND.label()),
                Field.of(Field.Type.FILE, "files", "Files")
                        .needed()
                        .explained(
                                "CSV or Parquet, packed or not. Each needs a time, open, high, low and close; the symbol is a column or the file's name."));
        List<Field> more = List.of(
                Field.of(Field.Type.TEXT, "symbol", "Symbol").such("From the file"),
                Field.choice("calendar", "Calendar", "Each symbol's own, or nyse", calendars),
                Field.choice("interval", "Interval of the bars", "From the file", Interval.class),
                Field.of(Field.Type.TEXT, "zone", "Time zone")
                        .such("The calendar's")
                        .explained("For times that carry none, such as Europe/Berlin."),
                Field.choice("dateOrder", "Date order", "From the file", DateOrder.class)
                        .explained("For dates such as 01/02/2024."),
                Field.choice("decimal", "Decimal mark", "From the file", NumberStyle.class),
                Field.choice("stamps", "Times mark a bar's", "Default: start", Stamps.class),
                Field.of(Field.Type.TEXT, "columns", "Columns").such("close=Last,timestamp=When"),
                Field.of(Field.Type.CHECKBOX, "replace", "Replace what these files contradict"),
                Field.of(Field.Type.CHECKBOX, "generated", "These bars are generated, not real"));
        return new SpecForm(fields, more);
    }
}
