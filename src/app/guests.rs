//! The outside engines that the player has chosen, each under a name.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use arrayvec::ArrayString;

use super::{Name, NameError};

/// Enough for any name in Latin letters, and small enough for an occupant to be copied freely.
const NAME_BYTES: usize = 32;

/// Games and results know a guest by this. The default is empty, and stands for the first guest, whichever that is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GuestName(ArrayString<NAME_BYTES>);

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Guest {
    pub name: GuestName,
    pub program: PathBuf,
}

/// No two have the same name or the same program.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Guests(Vec<Guest>);

impl GuestName {
    pub fn new(typed: &str) -> Result<Self, NameError> {
        ArrayString::from(Name::new(typed)?.as_str()).map(Self).map_err(|_| NameError::TooLong)
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    fn is_like(self, other: Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
}

impl fmt::Display for GuestName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Guests {
    pub fn iter(&self) -> impl Iterator<Item = &Guest> {
        self.0.iter()
    }

    /// Capitals make no difference.
    pub fn find(&self, name: GuestName) -> Option<&Guest> {
        self.iter().find(|guest| name.is_empty() || guest.name.is_like(name))
    }

    /// With no name, or one that is taken, it is named after its file.
    pub fn add(&mut self, program: PathBuf, name: Option<GuestName>) {
        if self.iter().any(|guest| guest.program == program) {
            return;
        }
        let stem = name_of_file(&program);
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let by_file = [stem.clone()].into_iter().chain(numbered).filter_map(|name| GuestName::new(&name).ok());
        if let Some(name) = name.into_iter().chain(by_file).find(|&name| self.find(name).is_none()) {
            self.0.push(Guest { name, program });
        }
    }

    pub fn remove(&mut self, name: GuestName) {
        self.0.retain(|guest| guest.name != name);
    }

    /// The name that a guest could take.
    pub fn check_name(&self, old: GuestName, typed: &str) -> Result<GuestName, NameError> {
        let new = GuestName::new(typed)?;
        if self.find(new).is_some_and(|other| other.name != old) { Err(NameError::Taken) } else { Ok(new) }
    }

    pub(super) fn rename(&mut self, old: GuestName, new: GuestName) {
        if self.check_name(old, &new.0).is_ok()
            && let Some(guest) = self.0.iter_mut().find(|guest| guest.name == old)
        {
            guest.name = new;
        }
    }
}

/// `pbrain-rapfi.exe` is `Rapfi`. It leaves room for a number.
fn name_of_file(program: &Path) -> String {
    let stem = program.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.strip_prefix("pbrain-").unwrap_or(&stem);
    // Plain `Tengen` is the built-in engine.
    if stem.eq_ignore_ascii_case("tengen") {
        return "pbrain-tengen".into();
    }
    let mut letters = stem[..stem.floor_char_boundary(Name::LONGEST - 6)].chars();
    let name: String = letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect();
    if Name::new(&name).is_ok() { name } else { "?".into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_is_named_after_its_file_but_never_like_the_built_in_engine() {
        let mut guests = Guests::default();
        for program in ["pbrain-rapfi.exe", "pbrain-tengen", "old/pbrain-tengen.exe"] {
            guests.add(program.into(), None);
        }
        let names: Vec<String> = guests.iter().map(|guest| guest.name.to_string()).collect();
        assert_eq!(names, ["Rapfi", "pbrain-tengen", "pbrain-tengen 2"]);
    }
}
