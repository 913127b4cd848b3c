//! The five computer drivers, who race in both games.

use crate::util::named::Named;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Rival {
    /// The classic computer.
    #[default]
    Steady,
    Gambler,
    Chaser,
    Navigator,
    Champion,
}

impl Named for Rival {
    /// In the order of the cup.
    fn all() -> Vec<Self> {
        vec![Self::Steady, Self::Gambler, Self::Chaser, Self::Navigator, Self::Champion]
    }

    fn name(self) -> &'static str {
        ["steady", "gambler", "chaser", "navigator", "champion"][self as usize]
    }
}

impl Rival {
    /// The name that players see, such as Mabel. Files hold [`Named::name`], such as `steady`.
    pub fn driver(self) -> &'static str {
        ["Mabel", "Ace", "Dash", "Nils", "Regina"][self as usize]
    }

    /// The next rival, in the order of strength.
    pub fn next(self) -> Option<Self> {
        Self::all().get(self as usize + 1).copied()
    }

    /// How the rival plays the dice race, as a phrase to follow its name.
    pub fn habit(self) -> &'static str {
        match self {
            Self::Steady => "always makes a regular move",
            Self::Gambler => "always goes for double or nothing",
            Self::Chaser => "doubles when behind, and only then",
            Self::Navigator => "takes the quickest way, wherever you are",
            Self::Champion => "picks the move that leaves you the least chance",
        }
    }
}
