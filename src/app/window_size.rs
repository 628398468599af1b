//! The size at which the window opens.

/// In logical pixels. A maximised window keeps the size that it goes back to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct WindowSize {
    pub width: u32,
    pub height: u32,
    pub is_maximised: bool,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: 1180, height: 780, is_maximised: false }
    }
}

impl WindowSize {
    pub const LEAST_WIDTH: u32 = 800;
    pub const LEAST_HEIGHT: u32 = 600;
    const LONGEST_SIDE: u32 = 7680;
    /// For the title bar and the desktop's panels.
    const HEADROOM: u32 = 80;

    /// A size that no window can have had gives way to the usual one.
    pub fn checked(self) -> Self {
        let is_possible = (Self::LEAST_WIDTH..=Self::LONGEST_SIDE).contains(&self.width)
            && (Self::LEAST_HEIGHT..=Self::LONGEST_SIDE).contains(&self.height);
        if is_possible { self } else { Self { is_maximised: self.is_maximised, ..Self::default() } }
    }

    /// Made smaller if a screen of this size cannot show it.
    pub fn within(self, screen_width: u32, screen_height: u32) -> Self {
        let height =
            if self.height < screen_height { self.height } else { screen_height.saturating_sub(Self::HEADROOM) };
        Self {
            width: self.width.min(screen_width).max(Self::LEAST_WIDTH),
            height: height.max(Self::LEAST_HEIGHT),
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(width: u32, height: u32) -> WindowSize {
        WindowSize { width, height, is_maximised: false }
    }

    #[test]
    fn a_window_shrinks_to_a_smaller_screen_but_never_below_its_least_size() {
        assert_eq!(size(1300, 700).within(1366, 768), size(1300, 700));
        assert_eq!(size(2400, 1300).within(1366, 768), size(1366, 688));
        assert_eq!(size(1180, 780).within(640, 0), size(800, 600));
    }
}
