//! Choices that a player makes by name, on the command line or in a file.

pub trait Named: Copy + PartialEq + 'static {
    fn all() -> Vec<Self>;

    fn name(self) -> &'static str;

    /// Finds a choice by name, ignoring case.
    fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|choice| choice.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The choice `step` places further on, wrapping around.
    fn stepped(self, step: isize) -> Self {
        let all = Self::all();
        let index = all.iter().position(|&choice| choice == self).unwrap_or(0);
        all[(index + all.len()).saturating_add_signed(step) % all.len()]
    }
}
