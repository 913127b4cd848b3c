//! What the player can ask for.

/// What a key or a click asks for. Each screen decides what that means there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Restart,
    Coach,
    Review,
    Camera,
    Step,
    Inspect,
    Boost,
    Ghost,
    Share,
    TakeOver,
    PageUp,
    PageDown,
    Erase,
    Sound,
    Help,
    Quit,
    Digit(u8),
    /// The Home key, unless the player has given it another action.
    First,
    /// The End key, unless the player has given it another action.
    Last,
    /// A click on the item with this index.
    Click(usize),
    /// A click that selects the item with this index, but does not confirm it.
    Select(usize),
    /// A click on an arrow of the item with this index: -1 for the left one, 1 for the right.
    Nudge(usize, isize),
    /// A turn of the wheel, by this many lines down.
    Scroll(isize),
}

impl Action {
    /// The actions that can have a key, each with its name in the settings file and what it does.
    pub const BINDABLE: [(Self, &str, &str); 23] = [
        (Self::Up, "up", "Up in a menu. A lane up from the side, and the throttle from behind."),
        (
            Self::Down,
            "down",
            "Down in a menu. A lane down from the side, and the brake from behind.",
        ),
        (
            Self::Left,
            "left",
            "Left in a menu. The brake from the side, and a lane left from behind.",
        ),
        (
            Self::Right,
            "right",
            "Right in a menu. The throttle from the side, and a lane right from behind.",
        ),
        (Self::Confirm, "confirm", "Selects, and rolls the die."),
        (Self::Back, "back", "Goes back, or pauses a game."),
        (Self::Pause, "pause", "Pauses and resumes."),
        (Self::Restart, "restart", "Starts the game again."),
        (Self::Coach, "coach", "Shows and hides the coach in the dice race."),
        (Self::Review, "review", "Opens the review after a dice race."),
        (Self::Camera, "camera", "Switches between the side and the chase camera."),
        (Self::Step, "step", "Moves a paused highway or a replay on by 1/40 s."),
        (
            Self::Inspect,
            "inspect",
            "Shows a paused highway as text, or what the parts in a rally do.",
        ),
        (Self::Boost, "boost", "Starts the boost on the tour."),
        (
            Self::Ghost,
            "ghost",
            "Shows and hides the ghost car. In a replay, starts a race against the run.",
        ),
        (Self::Share, "share", "Shares a rally's result, or a challenge to beat a run."),
        (Self::TakeOver, "take_over", "Lets you drive on from a moment in a replay, as practice."),
        (Self::PageUp, "page_up", "Scrolls a page up."),
        (Self::PageDown, "page_down", "Scrolls a page down."),
        (Self::Erase, "erase", "Erases a digit, or a friend's result."),
        (Self::Sound, "sound", "Turns the sound on and off."),
        (Self::Help, "help", "Shows the rules and the keys."),
        (Self::Quit, "quit", "Quits the game. Ctrl-C always quits too."),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::BINDABLE.iter().find(|(_, known, _)| *known == name).map(|&(action, ..)| action)
    }

    pub fn name(self) -> &'static str {
        Self::BINDABLE.iter().find(|(action, ..)| *action == self).map_or("", |(_, name, _)| name)
    }

    /// The name as the screens show it.
    pub fn label(self) -> String {
        let name = self.name().replace('_', " ");
        name.split_at_checked(1)
            .map(|(first, rest)| first.to_uppercase() + rest)
            .unwrap_or_default()
    }

    /// Whether two actions cannot share a key. Actions of different games can share one, and so
    /// can Confirm and Boost, which are never needed at the same time.
    pub fn clashes_with(self, other: Self) -> bool {
        let is_dice = |action| matches!(action, Self::Coach | Self::Review);
        let is_highway = |action| {
            matches!(
                action,
                Self::Camera
                    | Self::Step
                    | Self::Inspect
                    | Self::Boost
                    | Self::Ghost
                    | Self::Share
                    | Self::TakeOver
            )
        };
        let may_share = |one, other| {
            is_dice(one) && is_highway(other) || [one, other] == [Self::Confirm, Self::Boost]
        };
        self != other && !may_share(self, other) && !may_share(other, self)
    }

    /// How many rows down this action moves in a list that shows `page` rows.
    pub fn rows_down(self, page: usize) -> Option<isize> {
        match self {
            Self::Up => Some(-1),
            Self::Down => Some(1),
            Self::Scroll(lines) => Some(lines),
            Self::PageUp => Some(-page.cast_signed()),
            Self::PageDown => Some(page.cast_signed()),
            Self::First => Some(isize::MIN),
            Self::Last => Some(isize::MAX),
            _ => None,
        }
    }

    /// Whether holding the key repeats the action.
    pub fn can_repeat(self) -> bool {
        use Action::{Down, Erase, Left, PageDown, PageUp, Right, Step, Up};
        matches!(self, Up | Down | Left | Right | PageUp | PageDown | Erase | Step)
    }
}

/// Some actions that are explained together, and what they do on the present screen.
#[derive(Debug, Clone, Copy)]
pub struct Hint {
    pub actions: &'static [Action],
    pub meaning: &'static str,
}

impl Hint {
    pub const BACK: Self = Self::new(&[Action::Back], "back");
    pub const SELECT: Self = Self::new(&[Action::Confirm], "select");
    pub const CHOOSE_ROW: Self = Self::new(UP_DOWN, "choose");
    pub const CHOOSE_COLUMN: Self = Self::new(LEFT_RIGHT, "choose");

    pub const fn new(actions: &'static [Action], meaning: &'static str) -> Self {
        Self { actions, meaning }
    }
}

pub const UP_DOWN: &[Action] = &[Action::Up, Action::Down];
pub const LEFT_RIGHT: &[Action] = &[Action::Left, Action::Right];
pub const PAGES: &[Action] = &[Action::PageUp, Action::PageDown];
