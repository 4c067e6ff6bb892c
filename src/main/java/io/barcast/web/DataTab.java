package io.barcast.web;

import io.barcast.report.html.Block;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Words;
import io.barcast.support.Labelled;
import java.util.Arrays;
import java.util.List;

/** The parts of the Data section. */
enum DataTab implements Labelled {
    SYMBOLS("/data"),
    LOADS("/data/loads"),
    CALENDARS("/data/calendars");

    static final Link UPLOAD = Link.toForm("Upload bars", UploadPage.ADDRESS);

    final String address;

    DataTab(String address) {
        this.address = address;
    }

    /** This tab's page, with the tabs above its blocks. */
    Page page(String title, List<Block> blocks) {
        List<Link> tabs = Arrays.stream(values())
                .map(tab -> Link.tab(Words.capitalized(tab.label()), tab.address, tab == this))
                .toList();
        return Page.of(title, Links.tabs("Show", tabs)).followedBy(blocks).offering(List.of(UPLOAD));
    }
}
