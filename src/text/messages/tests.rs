//! The languages agree with each other and with the source.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use super::*;
use crate::{coach::ShapeKind, rules::Colour};

/// Each key, with the variables that its message uses, itself or through a `word-` of the language's own.
fn outline(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let source = source_of(language);
    assert!(FluentResource::try_new(source.clone()).is_ok(), "{} does not parse", language.tag);
    let is_in_name = |sign: char| sign.is_ascii_alphanumeric() || sign == '-';
    let mut message = "";
    let mut key = String::new();
    let mut found: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.split_once(" =").map(|(name, _)| name.trim()).filter(|name| !name.contains(' ')) {
            Some(name) if name.starts_with('.') => key = format!("{message}{name}"),
            Some(name) => {
                message = name;
                key = name.to_owned();
            }
            None => {}
        }
        let name_in = |rest: &str| rest.chars().take_while(|&sign| is_in_name(sign)).collect::<String>();
        let variables = line.split('$').skip(1).map(name_in);
        let words = line.split("{ word-").skip(1).map(|rest| format!("word-{}", name_in(rest)));
        found.entry(key.clone()).or_default().extend(variables.chain(words));
    }
    let resolved = |names: &BTreeSet<String>| {
        let own = |name: &String| if name.starts_with("word-") { found[name].clone() } else { [name.clone()].into() };
        names.iter().flat_map(own).map(|name| name.trim_end_matches("-id").to_owned()).collect()
    };
    found
        .iter()
        .filter(|(key, _)| !key.starts_with("word-"))
        .map(|(key, names)| (key.clone(), resolved(names)))
        .collect()
}

#[test]
fn the_first_preference_that_has_a_translation_is_taken() {
    for (preferred, tag) in [
        ("zh", "zh"),
        ("zh-CN", "zh"),
        ("fr-FR zh-SG en", "zh"),
        ("zh-TW", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh-Hant-TW", "zh-Hant"),
        ("zh-Hans-HK", "zh"),
        ("ja-JP", "ja"),
        ("ko-KR", "ko"),
        ("ru-KZ", "ru"),
        ("en-GB zh-CN", "en"),
        ("zha", "en"),
        ("", "en"),
    ] {
        assert_eq!(language_for(preferred.split_whitespace().map(String::from)).tag, tag, "{preferred}");
    }
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = outline(Language::ENGLISH);
    let mut differences = Vec::new();
    for language in Language::ALL {
        let own = outline(language);
        let keys: BTreeSet<&String> = english.keys().chain(own.keys()).collect();
        differences.extend(
            keys.into_iter()
                .filter(|&key| own.get(key) != english.get(key))
                .map(|key| format!("{} {key}", language.tag)),
        );
    }
    assert!(differences.is_empty(), "{differences:#?}");
    assert_eq!(LOCALES.dirs().count(), Language::ALL.len());
}

#[test]
fn the_lists_have_all_their_items_in_every_language() {
    for text in Language::ALL.map(Text::of) {
        let lengths =
            ["months", "direct-openings", "indirect-openings"].map(|key| tr!(text, key).split_whitespace().count());
        assert_eq!(lengths, [12, 13, 13], "{}", text.language.tag);
    }
}

#[test]
fn a_message_that_a_language_lacks_is_in_english() {
    let language = Language::tagged("ru").unwrap();
    let bundle = Box::leak(Box::new(load(language, "undo = Назад\nhint = {{{".into())));
    let text = Text { language, bundle, has_capital_points: false };
    assert_eq!([tr!(text, "undo"), tr!(text, "hint"), tr!(text, "slot", number = 2)], ["Назад", "Hint", "Slot 2"]);
}

#[test]
fn a_colour_and_a_shape_take_the_case_that_their_sentence_needs() {
    let russian = Text::of(Language::tagged("ru").unwrap());
    let shape = russian.shape(ShapeKind::OpenThree);
    assert!(tr!(russian, "deed-makes", shape).ends_with("открытую тройку"));
    for (colour, genitive) in [(Colour::Black, "чёрных"), (Colour::White, "белых")] {
        assert!(tr!(russian, "shape-four.owned", owner = russian.colour_word(colour)).contains(genitive));
    }
}

fn sources_under(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| if path.is_dir() { sources_under(&path) } else { std::fs::read_to_string(path).unwrap() })
        .collect()
}

#[test]
fn every_key_in_the_source_is_translated() {
    let known: BTreeSet<String> = outline(Language::ENGLISH).into_keys().collect();
    let source = sources_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let calls = source
        .split(concat!("tr", "!("))
        .skip(1)
        .filter_map(|call| call.split_once(',')?.1.trim_start().strip_prefix('"'));
    let keys: BTreeSet<&str> = calls.filter_map(|rest| rest.split('"').next()).collect();
    assert!(keys.len() > 200);
    assert_eq!(keys.into_iter().filter(|&key| key != "key" && !known.contains(key)).collect::<Vec<_>>(), [""; 0]);
}
