//! What other programs need of the SGF that is written.

use super::support::*;

/// Without the properties that every game starts with. Reading it back must give the same record.
fn rewritten(source: &str) -> String {
    let written = sgf(&one(source));
    assert_eq!(sgf(&one(&written)), written);
    written.replace('\n', "").replace("FF[4]GM[4]CA[UTF-8]SZ[15]", "").replace("RU[freestyle]XR[freestyle]", "")
}

#[test]
fn a_choice_shares_the_node_of_a_move() {
    for (source, written) in [
        ("(;;B[hh];XA[swap]C[a\\]:b]BL[9];W[aa];XA[resign:b])", "(;;B[hh]XA[swap][BL:9][C:a\\]:b];W[aa]XA[resign:b])"),
        (
            "(;;B[hh](;XA[swap];W[aa]C[x])(;XA[keep];XA[declare:2];W[bb]))",
            "(;;B[hh](;XB[swap]W[aa]C[x])(;XB[keep][declare:2]W[bb]))",
        ),
        ("(;;B[hh];XA[swap](;W[aa])(;XA[draw]C[y]))", "(;;B[hh]XA[swap](;W[aa])(;XA[draw][C:y]))"),
    ] {
        assert_eq!(rewritten(source), written);
        assert_eq!(one(written).fingerprint(), one(source).fingerprint());
    }
    assert_eq!(rewritten("(;;W[aa]C[x]XB[swap])"), "(;XA[swap];W[aa]C[x])");
}

#[test]
fn a_pass_is_tt_where_that_is_no_point() {
    assert_eq!(rewritten("(;;B[])"), "(;;B[tt])");
    assert!(rewritten("(;SZ[20];B[];W[tt])").ends_with(";B[];W[tt])"));
}

#[test]
fn the_rule_is_bare_and_the_opening_rule_apart() {
    assert_eq!(rewritten("(;RU[renju taraguchi-10])"), "(;RU[renju]XO[taraguchi-10])");
    assert_eq!(rewritten("(;RU[Soosyrv-8]5A[G9]5B[])"), "(;RU[renju]XO[soosyrv-8]XQ[5A:G9][5B:][RU:Soosyrv-8])");
    assert_eq!(one("(;XP[5A][G9])").fingerprint(), one("(;XQ[5A:G9])").fingerprint());
}

#[test]
fn an_assumed_rule_is_written_and_stays_assumed() {
    assert_eq!(rewritten("(;XR[renju])"), "(;RU[renju]XR[renju])");
    assert!(one("(;RU[renju]XR[renju])").rule_is_assumed && !one("(;RU[standard]XR[renju])").rule_is_assumed);
}

#[test]
fn the_date_is_iso_and_its_own_words_are_kept() {
    for (date, written) in [
        ("2024-04-25", "DT[2024-04-25]"),
        ("2024年4月25日", "DT[2024-04-25]XD[2024年4月25日]"),
        ("20240425", "DT[2024-04-25]XD[20240425]"),
        ("2024.??.??", "DT[2024]XD[2024.??.??]"),
        ("2024-2-31", "DT[2024-02]XD[2024-2-31]"),
        ("01/02/2024", "XD[01/02/2024]"),
    ] {
        assert_eq!(rewritten(&format!("(;DT[{date}])")), format!("(;{written})"));
        assert_eq!(one(format!("(;{written})")).details.date, date);
    }
    assert_eq!(one("(;DT[2025-01-01]XD[2024年4月25日])").details.date, "2025-01-01");
}

#[test]
fn a_property_stands_once_and_set_up_stays_apart_from_moves() {
    assert_eq!(rewritten("(;AB[aa]AW[bb]AB[cc:cd]AE[aa]ZZ[1]YY[]ZZ[2])"), "(;AB[cd][cc]AW[bb]AE[aa]YY[]ZZ[1][2])");
    assert_eq!(rewritten("(;;AB[aa]W[bb]PL[W])"), "(;AB[aa];W[bb]XQ[PL:W])");
}

#[test]
fn a_colon_stays_escaped_and_a_name_is_one_line() {
    assert_eq!(rewritten("(;PB[Ann\nLee]AP[a\\:b:1]LB[aa:1:2])"), "(;PB[Ann Lee]AP[a\\:b:1]LB[aa:1\\:2])");
}

#[test]
fn only_iwzq_has_the_event_in_the_copyright() {
    for (root, event) in
        [("CP[名人战]US[save from iwzq.com]", "名人战"), ("CP[Ann]US[iwzq]EV[Cup]", "Cup"), ("CP[Ann]", "")]
    {
        assert_eq!(one(format!("(;{root};B[hh])")).details.event, event);
    }
}
