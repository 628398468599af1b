//! What the desktop lets the game do. The screens offer only that.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Desktop {
    /// A file that is dropped on the window reaches the game.
    pub takes_drops: bool,
    /// The clipboard takes a picture, and not only text.
    pub copies_pictures: bool,
}

impl Desktop {
    pub const USUAL: Self = Self { takes_drops: true, copies_pictures: true };
    /// winit reports no drops there, and bevy_egui's clipboard holds only text.
    pub const WAYLAND: Self = Self { takes_drops: false, copies_pictures: false };
}
