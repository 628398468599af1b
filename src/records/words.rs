//! Results, rules and dates, as records put them in words.

use jiff::civil::Date;

use super::Score;
use crate::rules::{Colour, Opening, Rule};

const DRAWS: [&str; 12] =
    ["draw", "drawn", "jigo", "和棋", "和局", "平局", "平手", "议和", "方和", "引き分け", "満局", "무승부"];
const WINS: [&str; 5] = ["wins", "win", "won", "胜", "勝"];
const LOSES: [&str; 18] = [
    "resigns",
    "resigned",
    "resign",
    "loses",
    "lose",
    "lost",
    "forfeits",
    "forfeit",
    "timeout",
    "time",
    "disqualified",
    "withdraws",
    "负",
    "負",
    "输",
    "輸",
    "超时",
    "禁手",
];

/// A Latin phrase counts only as whole words, since a result may have a name in it.
fn has_phrase(text: &str, phrase: &str) -> bool {
    let is_letter = |c: char| phrase.is_ascii() && c.is_ascii_alphabetic();
    let is_whole =
        |(at, _): (usize, &str)| !text[..at].ends_with(is_letter) && !text[at + phrase.len()..].starts_with(is_letter);
    text.match_indices(phrase).any(is_whole)
}

pub(super) fn result(value: &str) -> Option<Score> {
    let text = value.trim().to_lowercase();
    let starts = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| has_phrase(&text, phrase));
    let is_drawn_score = ["0", "和", "平"].contains(&text.as_str()) || starts(&["1/2", "½", "0.5-", "0.5:"]);
    let says_won =
        |colour: &str| ["方", "棋", ""].iter().any(|side| has(&[&format!("{colour}{side}胜"), &format!("{colour}勝")]));
    let winner = if starts(&["1-0", "1:0", "1–0", "先手胜"]) {
        Colour::Black
    } else if starts(&["0-1", "0:1", "0–1", "后手胜", "抓禁"]) {
        Colour::White
    } else if is_drawn_score || has(&DRAWS) {
        return Some(Score::from(None));
    } else if says_won("白") || has(&["white wins", "white win", "white won"]) {
        Colour::White
    } else if says_won("黑") || says_won("黒") || has(&["black wins", "black win", "black won"]) {
        Colour::Black
    } else {
        let named = first_colour(&text)?;
        if has(&LOSES) && !has(&WINS) && !text.contains('+') { !named } else { named }
    };
    let reason = value.split_once('+').map_or("", |(_, reason)| reason.trim());
    Some(Score { winner: Some(winner), reason: reason.to_owned() })
}

/// The colour that a result starts with.
fn first_colour(text: &str) -> Option<Colour> {
    let first_word = text.split(|c: char| !c.is_ascii_alphabetic()).next()?;
    match first_word {
        "b" | "w" if text.len() > 1 && !text[1..].starts_with('+') => None,
        "b" | "black" => Some(Colour::Black),
        "w" | "white" => Some(Colour::White),
        "" if text.starts_with(['黑', '黒']) => Some(Colour::Black),
        "" if text.starts_with('白') => Some(Colour::White),
        _ => None,
    }
}

/// In the order in which they are tried: Taraguchi's Chinese name holds Yamaguchi's.
const OPENINGS: [(&[&str], Opening); 5] = [
    (&["soosyrv", "soosõrv", "soosorv", "索索夫"], Opening::Soosyrv8),
    (&["taraguchi", "塔拉山口", "タラグチ"], Opening::Taraguchi10),
    (&["yamaguchi", "山口"], Opening::Yamaguchi),
    (&["swap2"], Opening::Swap2),
    (&["swap1"], Opening::Swap1),
];

/// Renju, and its opening rules that are not played here.
const RENJU: [&str; 12] =
    ["renju", "连珠", "連珠", "렌주", "рэндзю", "有禁", "sakata", "坂田", "tarannikov", "塔拉", "linhuan", "yamasyrv"];

/// The winning rule and the opening rule that some words name. A number is a Gomocup rule code.
pub(super) fn rules(value: &str) -> (Option<Rule>, Opening) {
    let value = value.to_lowercase();
    let words = value.replace([' ', '-', '_'], "");
    let has = |parts: &[&str]| parts.iter().any(|part| words.contains(part));
    let opening = if let Some(&(_, opening)) = OPENINGS.iter().find(|(names, _)| has(names)) {
        opening
    } else if value.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "rif") {
        Opening::Rif
    } else if words.ends_with("longpro") {
        Opening::LongPro
    } else if words.ends_with("pro") {
        Opening::Pro
    } else {
        Opening::Free
    };
    let rule = if words == "8" || has(&["carooverline"]) {
        Some(Rule::CaroOverline)
    } else if words == "9" || has(&["caro"]) {
        Some(Rule::Caro)
    } else if words == "0" || has(&["freestyle", "fastgame", "无禁", "無禁"]) {
        Some(Rule::Freestyle)
    } else if words == "2" || words == "4" || has(&RENJU) {
        // "Free renju" is renju with no opening rule.
        Some(Rule::Renju)
    } else if has(&["free"]) {
        Some(Rule::Freestyle)
    } else if words == "1" || has(&["standard", "exact"]) {
        Some(Rule::Standard)
    } else if opening.is_for_renju() {
        Some(Rule::Renju)
    } else {
        None
    };
    (rule, opening)
}

/// As much of a date that starts with its year as is certain: `2024年4月25日` is `2024-04-25`, and `2024.??.??` is `2024`.
pub(crate) fn iso_date(text: &str) -> Option<String> {
    const SEPARATORS: [char; 5] = ['-', '.', '/', '年', '月'];
    let start = text.trim().split(|c: char| !c.is_ascii_digit() && !SEPARATORS.contains(&c)).next()?;
    if let Ok(date) = Date::strptime("%Y%m%d", start)
        && start.len() == 8
    {
        return Some(date.to_string());
    }
    let mut parts = start.split(SEPARATORS);
    let year: i16 = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let mut number = || parts.next()?.parse::<i8>().ok();
    let Some(month) = number().filter(|month| (1..=12).contains(month)) else { return Some(format!("{year:04}")) };
    let date = number().and_then(|day| Date::new(year, month, day).ok());
    Some(date.map_or_else(|| format!("{year:04}-{month:02}"), |date| date.to_string()))
}
