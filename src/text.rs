//! The program's own words, in the player's language. They are Fluent messages in `assets/locales`.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

use crate::rules::Colour;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    /// English
    #[default]
    En,
    /// Simplified Chinese
    Zh,
}

macro_rules! sources {
    ($folder:literal) => {
        [
            include_str!(concat!("../assets/locales/", $folder, "/play.ftl")),
            include_str!(concat!("../assets/locales/", $folder, "/menus.ftl")),
            include_str!(concat!("../assets/locales/", $folder, "/records.ftl")),
            include_str!(concat!("../assets/locales/", $folder, "/coach.ftl")),
        ]
    };
}

/// Each language's tag and files.
const SOURCES: [(&str, [&str; 4]); 2] = [("en", sources!("en")), ("zh-CN", sources!("zh"))];

/// A message in a [`Text`]: `tr!(text, "key", name = value, other)`. An attribute is written `key.attribute`.
macro_rules! tr {
    (@value $name:ident) => { $name.clone() };
    (@value $name:ident $value:expr) => { $value };
    ($text:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $text.format($key, [$((stringify!($name), tr!(@value $name $($value)?).into())),*])
    };
}
pub(crate) use tr;

pub(crate) struct Text(FluentBundle<FluentResource>);

impl Text {
    pub fn of(language: Language) -> &'static Self {
        static TEXTS: [LazyLock<Text>; 2] =
            [LazyLock::new(|| Text::load(Language::En)), LazyLock::new(|| Text::load(Language::Zh))];
        &TEXTS[language as usize]
    }

    fn load(language: Language) -> Self {
        let (tag, files) = SOURCES[language as usize];
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The marks that isolate right-to-left text would be drawn as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(files.concat()).unwrap_or_else(|(partial, _)| partial));
        Self(bundle)
    }

    /// An unknown key stands for itself.
    pub fn format<const N: usize>(&self, key: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.find(key, &arguments.into_iter().collect()).unwrap_or_else(|| key.to_owned())
    }

    fn find(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = match key.split_once('.') {
            Some((message, attribute)) => self.0.get_message(message)?.get_attribute(attribute)?.value(),
            None => self.0.get_message(key)?.value()?,
        };
        Some(self.0.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }

    pub fn colour(&self, colour: Colour) -> String {
        tr!(self, &colour.to_string())
    }
}

/// A chance in whole percent. Only a certainty reads as 0 or 100.
pub(crate) fn percent(chance: f32) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance <= 0.0 || chance >= 1.0 { rounded } else { rounded.clamp(1, 99) }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, path::Path};

    use super::*;

    /// Each key, with the variables that its message uses.
    fn outline(language: Language) -> BTreeSet<(String, String)> {
        let source = SOURCES[language as usize].1.concat();
        assert!(FluentResource::try_new(source.clone()).is_ok(), "{language:?} does not parse");
        let (mut message, mut key, mut found) = ("", String::new(), BTreeSet::new());
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            match line.split_once(" =").map(|(name, _)| name.trim()).filter(|name| !name.contains(' ')) {
                Some(name) if name.starts_with('.') => key = format!("{message}{name}"),
                Some(name) => (message, key) = (name, name.to_owned()),
                None => {}
            }
            let variables =
                line.split('$').skip(1).map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap());
            found.extend(variables.chain([""]).map(|variable| (key.clone(), variable.to_owned())));
        }
        found
    }

    fn sources_under(folder: &Path) -> String {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths
            .map(|path| if path.is_dir() { sources_under(&path) } else { std::fs::read_to_string(path).unwrap() })
            .collect()
    }

    #[test]
    fn both_languages_have_the_same_messages_with_the_same_variables() {
        let differences: Vec<_> = outline(Language::En).symmetric_difference(&outline(Language::Zh)).cloned().collect();
        assert_eq!(differences, []);
    }

    #[test]
    fn every_key_in_the_source_is_translated() {
        let known: BTreeSet<String> = outline(Language::En).into_iter().map(|(key, _)| key).collect();
        let source = sources_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let calls = source
            .split(concat!("tr", "!("))
            .skip(1)
            .filter_map(|call| call.split_once(',')?.1.trim_start().strip_prefix('"'));
        let keys: BTreeSet<&str> = calls.filter_map(|rest| rest.split('"').next()).collect();
        assert!(keys.len() > 200);
        assert_eq!(keys.into_iter().filter(|&key| key != "key" && !known.contains(key)).collect::<Vec<_>>(), [""; 0]);
    }
}
