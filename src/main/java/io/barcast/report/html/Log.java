package io.barcast.report.html;

import java.util.List;

/** Lines of a job's log. */
public record Log(List<Line> lines) implements Block {
    /** One line, with its time as it is shown. */
    public record Line(String time, String text) {}
}
