//! What this program notes in the records of its own games, in private SGF properties of the root.

use super::{NodeId, Record};

/// Pairs of values: a player's name as it was written, and the id of that player.
const PLAYER_IDS: &str = "XI";
/// How many moves were there before the players took over.
const INHERITED_MOVES: &str = "XM";

/// Whether a property is one of these, which a player would not miss.
pub(super) fn is_bookkeeping(property: &str) -> bool {
    [PLAYER_IDS, INHERITED_MOVES].contains(&property)
}

impl Record {
    /// An id goes with a name and not with a colour, so it follows a swap, and ends when the name is edited.
    pub fn set_player_ids(&mut self, names_and_ids: [[String; 2]; 2]) {
        self.notes_mut(NodeId::ROOT).other.push((PLAYER_IDS.into(), names_and_ids.concat()));
    }

    pub fn player_id(&self, name: &str) -> Option<&str> {
        let (_, values) = self.notes(NodeId::ROOT).other.iter().find(|(property, _)| property == PLAYER_IDS)?;
        let (pairs, _) = values.as_chunks();
        pairs.iter().find(|[written, _]| written == name).map(|[_, id]| id.as_str())
    }

    pub fn set_inherited_moves(&mut self, count: usize) {
        if count > 0 {
            self.notes_mut(NodeId::ROOT).other.push((INHERITED_MOVES.into(), vec![count.to_string()]));
        }
    }

    pub fn inherited_moves(&self) -> usize {
        self.notes(NodeId::ROOT).property(INHERITED_MOVES).and_then(|count| count.parse().ok()).unwrap_or(0)
    }
}
