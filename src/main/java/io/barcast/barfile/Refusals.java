package io.barcast.barfile;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;

/**
 * Words the refusals of one file or table.
 *
 * @param takesAnswers false where the reader has no options, so that a question could not be answered
 */
record Refusals(String name, boolean takesAnswers) {
    /** The reason follows the name, as in "is empty". */
    InvalidInputException fault(String reason) {
        return new InvalidInputException(Text.printable(name) + " " + reason);
    }

    /**
     * A refusal that a field of the ingest's spec can settle. It spells no option, since a form shows it too.
     *
     * @param doubt what the file leaves open
     * @param request what to give in that field
     */
    InvalidInputException ask(String field, String doubt, String request) {
        return takesAnswers ? new InvalidInputException(field, fault(doubt).reason() + "; " + request) : fault(doubt);
    }

    InvalidInputException notUtf8() {
        return fault("is not UTF-8 text (it may be UTF-16, Windows-1252 or a workbook); save it as CSV UTF-8");
    }
}
