//! Noticing a change from one frame to the next.

use egui::{Id, Ui};

/// Whether `value` is not what was last given under `id`.
pub(in crate::screens) fn has_changed<T: Copy + PartialEq + Send + Sync + 'static>(ui: &Ui, id: Id, value: T) -> bool {
    let before = ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(value));
    before != Some(value)
}
