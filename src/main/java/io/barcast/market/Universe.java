package io.barcast.market;

import io.barcast.support.Labelled;
import java.util.List;
import java.util.regex.Pattern;

/** The built-in lists of symbols. */
public enum Universe implements Labelled {
    /** The 69 growth stocks listed in section 3.1 of the NOVA report. */
    GROWTH("""
            NVDA TSLA AMD META GOOGL AMZN ADBE CRM
            SNOW PLTR UBER ABNB COIN SQ SHOP ROKU ZM DDOG NET MDB OKTA CRWD ZS PANW FTNT NOW WDAY TEAM TWLO PATH BILL
            HOOD AFRM U RBLX DASH CVNA UPST SOFI SMCI ARM DELL
            AVGO MRVL LRCX AMAT MU NXPI ADI
            VRTX REGN ISRG DXCM EW PODD ALNY MRNA BNTX CRSP
            ENPH FSLR RUN NEE PLUG RIVN LCID NIO XPEV LI""");

    private final String members;

    Universe(String members) {
        this.members = members;
    }

    public List<String> symbols() {
        return Pattern.compile("\\s+").splitAsStream(members).sorted().toList();
    }
}
