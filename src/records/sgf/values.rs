//! The values of the SGF properties that have a meaning here, in both directions.

use arrayvec::ArrayString;

use crate::{
    records::Score,
    rules::{Action, Colour, Opening, Point, Rule},
};

/// Column and row from the top left, whatever the board's size.
pub(super) fn indices(value: &str) -> Option<(i32, i32)> {
    let index = |letter: u8| letter.is_ascii_alphabetic().then(|| i32::from(letter.to_ascii_lowercase() - b'a'));
    let &[x, y] = value.trim().as_bytes() else { return None };
    index(x).zip(index(y))
}

/// Two letters, or a name such as `h8`.
pub(super) fn point(value: &str, size: u8) -> Option<Point> {
    let named = || value.parse().ok().filter(|point: &Point| point.column().max(point.row()) < size.into());
    indices(value).and_then(|(x, y)| Point::from_top(x, y, size)).or_else(named)
}

pub(super) fn letters(point: Point, size: u8) -> ArrayString<2> {
    let (x, y) = point.to_top(size);
    let mut letters = ArrayString::new();
    for index in [x, y] {
        letters.push(char::from(b'a' + index as u8));
    }
    letters
}

pub(super) fn is_pass(value: &str, size: u8) -> bool {
    let is = |word: &str| value.trim().eq_ignore_ascii_case(word);
    is("") || is("pass") || (is("tt") && size <= 19)
}

pub(super) fn colour(value: &str) -> Option<Colour> {
    match value.trim().chars().next()? {
        'B' | 'b' | '1' => Some(Colour::Black),
        'W' | 'w' | '2' => Some(Colour::White),
        _ => None,
    }
}

pub(super) fn initial(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "B",
        Colour::White => "W",
    }
}

pub(in crate::records) fn result(value: &str) -> Option<Score> {
    let word = value.trim().to_lowercase();
    let starts = |words: &[&str]| words.iter().any(|start| word.starts_with(start));
    let has = |words: &[&str]| words.iter().any(|part| word.contains(part));
    let loses = has(&["负", "負", "输", "輸", "超时", "禁手", "resign", "lose", "lost", "forfeit", "time"])
        && !has(&["+", "胜", "勝", "win", "won"]);
    let is_draw = word == "0" || has(&["draw", "jigo", "和", "平", "1/2", "0.5-", "引き分け", "満局"]);
    if is_draw {
        return Some(Score::from(None));
    }
    let says_white_won = has(&["白胜", "白方胜", "白棋胜", "白勝", "white win", "white won"]);
    let says_black_won = has(&["黑胜", "黑方胜", "黑棋胜", "黑勝", "黒勝", "black win", "black won"]);
    let winner = if says_white_won || starts(&["抓禁", "0-1"]) {
        Colour::White
    } else if says_black_won || starts(&["1-0"]) {
        Colour::Black
    } else if word == "b" || starts(&["b+", "black", "黑", "黒"]) {
        if loses { Colour::White } else { Colour::Black }
    } else if word == "w" || starts(&["w+", "white", "白"]) {
        if loses { Colour::Black } else { Colour::White }
    } else {
        return None;
    };
    let reason = value.split_once('+').map_or("", |(_, reason)| reason.trim());
    Some(Score { winner: Some(winner), reason: reason.to_owned() })
}

pub(super) fn write_result(score: &Score) -> String {
    score.winner.map_or("0".into(), |winner| format!("{}+{}", initial(winner), score.reason))
}

/// The winning rule and the opening rule that some words name. A number is a Gomocup rule code.
pub(in crate::records) fn rules(value: &str) -> (Option<Rule>, Opening) {
    let words = value.to_lowercase().replace([' ', '-', '_'], "");
    let has = |parts: &[&str]| parts.iter().any(|part| words.contains(part));
    let opening = if has(&["soosyrv", "soosõrv", "索索夫"]) {
        Opening::Soosyrv8
    } else if has(&["taraguchi", "塔拉"]) {
        Opening::Taraguchi10
    } else if has(&["swap2"]) {
        Opening::Swap2
    } else if has(&["swap1"]) {
        Opening::Swap1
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
    } else if words == "0" || has(&["free", "fastgame", "无禁", "無禁"]) {
        Some(Rule::Freestyle)
    } else if words == "2" || words == "4" || has(&["renju", "rif", "yamaguchi", "连珠", "連珠", "有禁"]) {
        Some(Rule::Renju)
    } else if words == "1" || has(&["standard", "exact"]) {
        Some(Rule::Standard)
    } else if matches!(opening, Opening::Soosyrv8 | Opening::Taraguchi10) {
        Some(Rule::Renju)
    } else {
        None
    };
    (rule, opening)
}

const ACTION_NAMES: [(&str, Action); 8] = [
    ("swap", Action::Swap),
    ("keep", Action::Keep),
    ("add-two", Action::AddTwo),
    ("offer-ten", Action::OfferTen),
    ("resign:b", Action::Resign(Colour::Black)),
    ("resign:w", Action::Resign(Colour::White)),
    ("draw", Action::AgreeDraw),
    ("timeout", Action::Timeout),
];

/// An action that is neither a stone nor a pass, as our own `XA` property holds it.
pub(super) fn action(value: &str, size: u8) -> Option<Action> {
    let value = value.trim().to_lowercase();
    match value.split_once(':') {
        Some(("offer", place)) => point(place, size).map(Action::Offer),
        Some(("declare", count)) => count.parse().ok().map(Action::Declare),
        _ => ACTION_NAMES.iter().find(|(word, _)| *word == value).map(|&(_, action)| action),
    }
}

pub(super) fn write_action(action: Action, size: u8) -> String {
    match action {
        Action::Offer(point) => format!("offer:{}", letters(point, size)),
        Action::Declare(count) => format!("declare:{count}"),
        _ => {
            let named = ACTION_NAMES.iter().find(|&&(_, known)| known == action);
            named.map_or(String::new(), |&(name, _)| name.to_owned())
        }
    }
}
