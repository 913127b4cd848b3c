//! What the terminal can show, and what the player wants to see.

use crate::util::named::Named;

/// How many colours to send.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colors {
    None,
    Ansi16,
    Ansi256,
    Rgb,
}

/// Which characters to send.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Glyphs {
    Ascii,
    /// The Linux console's fonts have lines and letters, but no parts of a block.
    Console,
    Unicode,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Graphics {
    #[default]
    Rich,
    Simple,
}

impl Named for Graphics {
    fn all() -> Vec<Self> {
        vec![Self::Rich, Self::Simple]
    }

    fn name(self) -> &'static str {
        match self {
            Self::Rich => "rich",
            Self::Simple => "simple",
        }
    }
}

/// Where the highway is seen from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Camera {
    #[default]
    Side,
    Chase,
}

impl Named for Camera {
    fn all() -> Vec<Self> {
        vec![Self::Side, Self::Chase]
    }

    fn name(self) -> &'static str {
        match self {
            Self::Side => "side",
            Self::Chase => "chase",
        }
    }
}

/// `None` leaves the choice to the game: chase on the tour, and side on the classic road.
impl Named for Option<Camera> {
    fn all() -> Vec<Self> {
        [None].into_iter().chain(Camera::all().into_iter().map(Some)).collect()
    }

    fn name(self) -> &'static str {
        self.map_or("auto", Camera::name)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct DisplayOptions {
    pub graphics: Graphics,
    pub colors: Colors,
    pub glyphs: Glyphs,
    pub animated: bool,
}

impl DisplayOptions {
    /// Whether pictures may be made of half and quarter blocks.
    pub fn has_blocks(self) -> bool {
        self.glyphs == Glyphs::Unicode
    }

    /// Whether pictures are made of pixels.
    pub fn is_rich(self) -> bool {
        self.graphics == Graphics::Rich && self.colors >= Colors::Ansi256 && self.has_blocks()
    }
}
