//! What the terminal can show, and what the player wants to see.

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

#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub colors: Colors,
    pub glyphs: Glyphs,
    pub animated: bool,
}

impl Look {
    /// Whether pictures may be made of half and quarter blocks.
    pub fn has_blocks(self) -> bool {
        self.glyphs == Glyphs::Unicode
    }

    /// Whether pictures made of shaded backgrounds and blocks will show.
    pub fn is_rich(self) -> bool {
        self.colors >= Colors::Ansi256 && self.has_blocks()
    }
}
