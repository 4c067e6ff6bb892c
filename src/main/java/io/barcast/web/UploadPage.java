package io.barcast.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.app.Barcast;
import io.barcast.app.JobCatalog;
import io.barcast.barfile.DateOrder;
import io.barcast.barfile.NumberStyle;
import io.barcast.barfile.Stamps;
import io.barcast.ingest.IngestSpec;
import io.barcast.market.Interval;
import io.barcast.queue.Submission;
import io.barcast.report.html.Card;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Link;
import io.barcast.report.html.Page;
import io.barcast.report.html.Prose;
import io.barcast.support.InvalidInputException;
import java.util.List;

/** Uploading bars. A preview is the same ingest as a dry run, so it shows just what loading would do. */
record UploadPage(Barcast barcast) {
    static final String PREVIEW = "/data/preview";
    private static final String ADDRESS = "/data/upload";

    /** Someone is waiting for a preview. */
    private static final int PREVIEW_PRIORITY = 50;

    private static final SpecForm FORM = new SpecForm(
            List.of(
                    Field.hidden("kind", IngestSpec.KIND.label()),
                    Field.of(Field.Type.FILE, "files", "Files")
                            .needed()
                            .explained(
                                    "CSV or Parquet, packed or not. Each needs a time, open, high, low and close; the symbol is a column or the file's name.")),
            List.of(
                    Field.of(Field.Type.TEXT, "symbol", "Symbol").such("From the file"),
                    Field.choice("interval", "Interval of the bars", "From the file", Interval.class),
                    Field.of(Field.Type.TEXT, "zone", "Time zone")
                            .such("America/New_York")
                            .explained("For times that carry none."),
                    Field.choice("dateOrder", "Date order", "From the file", DateOrder.class)
                            .explained("For dates such as 01/02/2024."),
                    Field.choice("decimal", "Decimal mark", "From the file", NumberStyle.class),
                    Field.choice("stamps", "Times mark a bar's", "Default: start", Stamps.class),
                    Field.of(Field.Type.TEXT, "columns", "Columns").such("close=Last,timestamp=When"),
                    Field.of(Field.Type.CHECKBOX, "generated", "These bars are generated, not real")));

    Page show(Visit visit) {
        visit.requireOperator();
        return Page.of(
                "Upload bars",
                Card.of(
                        "Choose files",
                        Prose.note(
                                "A preview shows how each file is read and what would change, and stores nothing. Loading takes all of the files or none. If a message asks for an option, such as --symbol, it is under More settings."),
                        FORM.form(
                                ADDRESS,
                                Form.Method.UPLOAD,
                                Link.to("Preview", PREVIEW),
                                Link.toForm("Load", ADDRESS))));
    }

    /** Returns the job's id. */
    long submit(Visit visit, boolean dryRun) {
        // Without files, an ingest would read the operator's inbox instead.
        InvalidInputException.require(!visit.files().isEmpty(), "files", "choose at least one");
        ObjectNode spec = FORM.read(visit);
        if (dryRun) {
            spec.put("dryRun", true).put("priority", PREVIEW_PRIORITY);
        }
        return barcast.jobs()
                .submit(new Submission(JobCatalog.TYPES.read(spec), visit.files(), null))
                .id();
    }
}
