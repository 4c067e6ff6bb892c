package io.barcast.market;

import static java.util.Objects.requireNonNull;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A named list of symbols. */
public record Universe(String name, List<String> symbols) {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._-]{0,63}");

    /** The 69 growth stocks listed in section 3.1 of the NOVA paper. */
    public static final Universe GROWTH =
            new Universe("growth", Pattern.compile("\\s+").splitAsStream("""
            NVDA TSLA AMD META GOOGL AMZN ADBE CRM
            SNOW PLTR UBER ABNB COIN SQ SHOP ROKU ZM DDOG NET MDB OKTA CRWD ZS PANW FTNT NOW WDAY TEAM TWLO PATH BILL
            HOOD AFRM U RBLX DASH CVNA UPST SOFI SMCI ARM DELL
            AVGO MRVL LRCX AMAT MU NXPI ADI
            VRTX REGN ISRG DXCM EW PODD ALNY MRNA BNTX CRSP
            ENPH FSLR RUN NEE PLUG RIVN LCID NIO XPEV LI""").toList());

    public Universe {
        name = normalizeName(name);
        InvalidInputException.require(
                symbols != null && !symbols.isEmpty(), "symbols", "must list at least one symbol");
        symbols = requireNonNull(Symbols.normalizeField(symbols));
    }

    public static String normalizeName(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        InvalidInputException.require(
                NAME.matcher(name).matches(),
                "universe",
                Text.quote(text) + " is not a name: use up to 64 letters, digits and . _ -");
        return name;
    }
}
