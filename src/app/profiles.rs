//! The people who keep their own results and progress on this computer.

use super::Name;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ProfileId(pub u64);

impl ProfileId {
    /// It is there from the first launch, and owns all that was played before there were profiles.
    pub const FIRST: Self = Self(0);
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Profile {
    pub id: ProfileId,
    /// Every name that it has had, the present one last. Nobody has to give the first profile one.
    pub names: Vec<Name>,
    /// Only its name is left, for the games that it played in.
    pub is_deleted: bool,
}

/// At least one is not deleted.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Profiles {
    all: Vec<Profile>,
    current: ProfileId,
}

/// One change. Making it twice does no harm.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ProfileChange {
    /// Names a profile, and makes it if there is none with this id.
    Name(ProfileId, Name),
    Switch(ProfileId),
    Delete(ProfileId),
}

#[derive(Debug)]
pub(crate) enum ProfileCommand {
    /// Makes a profile and switches to it.
    Create(Name),
    Rename(ProfileId, Name),
    Switch(ProfileId),
}

/// What the profiles dialog shows.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) enum ProfilesForm {
    #[default]
    List,
    /// With the name as far as it is typed.
    Creating(String),
    Renaming(ProfileId, String),
}

impl ProfileChange {
    pub fn profile(&self) -> ProfileId {
        let (Self::Name(id, _) | Self::Switch(id) | Self::Delete(id)) = self;
        *id
    }
}

impl Profile {
    fn unnamed(id: ProfileId) -> Self {
        Self { id, names: Vec::new(), is_deleted: false }
    }
}

impl Default for Profiles {
    fn default() -> Self {
        Self::new(Vec::new(), ProfileId::FIRST)
    }
}

impl Profiles {
    /// If `current` is none of those that are left, the first of them takes its place.
    pub fn new(mut all: Vec<Profile>, current: ProfileId) -> Self {
        if all.iter().all(|profile| profile.is_deleted) {
            all.retain(|profile| profile.id != ProfileId::FIRST);
            all.push(Profile::unnamed(ProfileId::FIRST));
        }
        let mut profiles = Self { all, current };
        profiles.settle_current();
        profiles
    }

    /// Those that are deleted too.
    pub fn all(&self) -> &[Profile] {
        &self.all
    }

    pub fn current(&self) -> ProfileId {
        self.current
    }

    /// Those that are not deleted, the oldest first.
    pub fn ids(&self) -> impl Iterator<Item = ProfileId> {
        self.all.iter().filter(|profile| !profile.is_deleted).map(|profile| profile.id)
    }

    pub fn get(&self, id: ProfileId) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.id == id)
    }

    pub fn has(&self, id: ProfileId) -> bool {
        self.ids().any(|known| known == id)
    }

    pub fn name(&self, id: ProfileId) -> Option<&str> {
        self.get(id)?.names.last().map(Name::as_str)
    }

    pub fn named(&self, name: &Name) -> Option<ProfileId> {
        let has_it = |profile: &&Profile| profile.names.last().is_some_and(|own| own.is_like(name));
        self.all.iter().filter(|profile| !profile.is_deleted).find(has_it).map(|profile| profile.id)
    }

    pub fn may_delete(&self, id: ProfileId) -> bool {
        self.has(id) && self.ids().count() > 1
    }

    pub fn apply(&mut self, change: &ProfileChange) {
        match *change {
            ProfileChange::Name(id, ref name) => {
                self.adopt(id);
                if let Some(profile) = self.get_mut(id) {
                    profile.names.retain(|former| former != name);
                    profile.names.push(name.clone());
                }
            }
            ProfileChange::Switch(id) if self.has(id) => self.current = id,
            ProfileChange::Delete(id) if self.may_delete(id) => {
                if let Some(profile) = self.get_mut(id) {
                    profile.is_deleted = true;
                }
                self.settle_current();
            }
            ProfileChange::Switch(_) | ProfileChange::Delete(_) => {}
        }
    }

    /// Adds a profile with no name, unless there is one with this id.
    pub fn adopt(&mut self, id: ProfileId) {
        if self.get(id).is_none() {
            self.all.push(Profile::unnamed(id));
        }
    }

    /// Takes in what is on disk. Another copy of the game may change the profiles, but not who is playing here.
    pub(super) fn follow(&mut self, mut written: Self) {
        for unwritten in &self.all {
            if written.get(unwritten.id).is_none() {
                written.all.push(unwritten.clone());
            }
        }
        *self = Self::new(written.all, self.current);
    }

    fn get_mut(&mut self, id: ProfileId) -> Option<&mut Profile> {
        self.all.iter_mut().find(|profile| profile.id == id)
    }

    fn settle_current(&mut self) {
        if !self.has(self.current) {
            let first = self.ids().next();
            self.current = first.unwrap_or(ProfileId::FIRST);
        }
    }
}
