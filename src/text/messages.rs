//! Looking a message up in a language.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use include_dir::{Dir, include_dir};

use crate::{
    app::{Language, Session},
    rules::Point,
};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// The language that best fits the system's preferences, which are tags such as `zh-TW`.
pub(crate) fn language_for(preferred: impl IntoIterator<Item = String>) -> Language {
    let requested = convert_vec_str_to_langids_lossy(preferred);
    let available = convert_vec_str_to_langids_lossy(Language::ALL.map(|language| language.locale));
    let best = negotiate_languages(&requested, &available, None, NegotiationStrategy::Lookup);
    let is_best = |language: &Language| best.first().is_some_and(|tag| language.locale == tag.to_string());
    Language::ALL.into_iter().find(is_best).unwrap_or_default()
}

/// A message in a [`Text`]: `tr!(text, "key", name = value, other)`. An attribute is written `key.attribute`.
macro_rules! tr {
    (@value $name:ident) => { $name.clone() };
    (@value $name:ident $value:expr) => { $value };
    ($text:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $text.format($key, [$((stringify!($name), tr!(@value $name $($value)?).into())),*])
    };
}
pub(crate) use tr;

/// A noun that a sentence may have to inflect. As the variable `$x` it is the plain form, and `$x-id` says which word it is.
#[derive(Clone)]
pub(crate) struct Word {
    pub(super) plain: String,
    pub(super) id: String,
}

pub(crate) struct Argument<'a> {
    value: FluentValue<'a>,
    id: Option<String>,
}

impl<'a, T: Into<FluentValue<'a>>> From<T> for Argument<'a> {
    fn from(value: T) -> Self {
        Self { value: value.into(), id: None }
    }
}

impl From<Word> for Argument<'_> {
    fn from(word: Word) -> Self {
        Self { value: word.plain.into(), id: Some(word.id) }
    }
}

pub(crate) struct Text {
    language: Language,
    bundle: &'static FluentBundle<FluentResource>,
    has_capital_points: bool,
}

/// All the files of its folder.
fn source_of(language: Language) -> String {
    let files = LOCALES.get_dir(language.tag).into_iter().flat_map(Dir::files);
    files.filter_map(|file| file.contents_utf8()).collect::<Vec<_>>().join("\n")
}

fn load(language: Language, source: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.tag.parse().into_iter().collect());
    // The marks that isolate right-to-left text would be drawn as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial));
    bundle
}

impl Text {
    /// For files and the command line, where a point is always `h8`.
    pub fn of(language: Language) -> &'static Self {
        Self::with_points(language, false)
    }

    /// For the window, where points are in capitals if the player chose so, or else if the language's players write so.
    pub fn for_window(session: &Session) -> &'static Self {
        let language = session.language();
        Self::with_points(language, session.settings().capital_points.unwrap_or(language.has_capital_points))
    }

    pub(super) fn for_files(&self) -> &'static Self {
        Self::of(self.language)
    }

    /// A language's messages are parsed when it is first used.
    fn with_points(language: Language, in_capitals: bool) -> &'static Self {
        static TEXTS: [OnceLock<[Text; 2]>; Language::ALL.len()] = [const { OnceLock::new() }; Language::ALL.len()];
        let place = Language::ALL.iter().position(|&known| known == language).unwrap_or(0);
        let [lower_case, capitals] = TEXTS[place].get_or_init(|| {
            let bundle = &*Box::leak(Box::new(load(language, source_of(language))));
            [false, true].map(|has_capital_points| Text { language, bundle, has_capital_points })
        });
        if in_capitals { capitals } else { lower_case }
    }

    pub fn has_capital_points(&self) -> bool {
        self.has_capital_points
    }

    pub fn point(&self, point: Point) -> String {
        self.coordinate(point.to_string())
    }

    pub fn points(&self, points: &[Point]) -> String {
        points.iter().map(|&point| self.point(point)).collect::<Vec<_>>().join(" ")
    }

    /// A move, and then the others that a symmetry makes the same: `g10 = j7`.
    pub fn with_twins(&self, first: Point, twins: &[Point]) -> String {
        let mut names = vec![self.point(first)];
        names.extend(twins.iter().filter(|&&twin| twin != first).map(|&twin| self.point(twin)));
        names.join(" = ")
    }

    pub fn column(&self, point: Point) -> String {
        self.coordinate(point.letter().to_string())
    }

    fn coordinate(&self, name: String) -> String {
        if self.has_capital_points { name.to_uppercase() } else { name }
    }

    /// A message that the language lacks is in English, and an unknown key stands for itself.
    pub fn format<const N: usize>(&self, key: &str, arguments: [(&str, Argument); N]) -> String {
        let mut variables = FluentArgs::new();
        for (name, Argument { value, id }) in arguments {
            variables.set(name, value);
            if let Some(id) = id {
                variables.set(format!("{name}-id"), id);
            }
        }
        let in_english = || Self::of(Language::ENGLISH).find(key, &variables);
        self.find(key, &variables).or_else(in_english).unwrap_or_else(|| key.to_owned())
    }

    fn find(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = match key.split_once('.') {
            Some((message, attribute)) => self.bundle.get_message(message)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(key)?.value()?,
        };
        Some(self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}

#[cfg(test)]
mod tests;
