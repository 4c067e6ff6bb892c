package io.barcast.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.testing.Samples;
import org.junit.jupiter.api.Test;

class CsvTest {
    @Test
    void textThatASpreadsheetWouldRunStaysTextAndNumbersStayNumbers() {
        Download file = Csv.download(
                "a", csv -> csv.row("=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "x,=1", "\"=1", "BRK-B", -1.5, -2));

        assertThat(Samples.text(file))
                .isEqualTo("a\n'=1+1,'+1,'-1,'@SUM(A1),'\t=1,\"x,=1\",\"\"\"=1\",BRK-B,-1.5,-2\n");
    }

    @Test
    void onlyCellsThatNeedItAreQuoted() {
        Download file = Csv.download("a,b,c,d", csv -> csv.row("", "two\nlines", "\rx", "Zürich"));

        assertThat(Samples.text(file)).isEqualTo("a,b,c,d\n,\"two\nlines\",\"'\rx\",Zürich\n");
    }
}
