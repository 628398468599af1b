//! `profiles.ron`.

use serde::{Deserialize, Serialize};

use crate::app::{self, Name, NameError, ProfileId};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Profiles {
    version: u32,
    current: u64,
    profiles: Vec<Profile>,
}

#[derive(Serialize, Deserialize)]
struct Profile {
    id: u64,
    /// The present one last.
    names: Vec<String>,
    deleted: bool,
}

impl From<&app::Profiles> for Profiles {
    fn from(profiles: &app::Profiles) -> Self {
        let stored = |profile: &app::Profile| Profile {
            id: profile.id.0,
            names: profile.names.iter().map(|name| name.as_str().to_owned()).collect(),
            deleted: profile.is_deleted,
        };
        Self { version: 2, current: profiles.current().0, profiles: profiles.all().iter().map(stored).collect() }
    }
}

impl TryFrom<Profiles> for app::Profiles {
    type Error = NameError;

    fn try_from(stored: Profiles) -> Result<Self, NameError> {
        let mut all = Vec::new();
        for Profile { id, names, deleted } in stored.profiles {
            let names = names.iter().map(|name| Name::new(name)).collect::<Result<_, _>>()?;
            all.push(app::Profile { id: ProfileId(id), names, is_deleted: deleted });
        }
        Ok(Self::new(all, ProfileId(stored.current)))
    }
}
