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
    /// A click on an arrow beside a row's value. `step` is -1 for the left one, and 1 for the right.
    ClickArrow {
        row: usize,
        step: isize,
    },
    /// A turn of the wheel, by this many lines down.
    Scroll(isize),
}

/// An action that can have a key.
#[derive(Debug, Clone, Copy)]
pub struct Bindable {
    pub action: Action,
    /// Its name in the settings file.
    pub name: &'static str,
    pub description: &'static str,
}

impl Action {
    pub const BINDABLE: [Bindable; 23] = [
        Bindable {
            action: Self::Up,
            name: "up",
            description: "Up in a menu. A lane up from the side, and the throttle from behind.",
        },
        Bindable {
            action: Self::Down,
            name: "down",
            description: "Down in a menu. A lane down from the side, and the brake from behind.",
        },
        Bindable {
            action: Self::Left,
            name: "left",
            description: "Left in a menu. The brake from the side, and a lane left from behind.",
        },
        Bindable {
            action: Self::Right,
            name: "right",
            description: "Right in a menu. The throttle from the side, and a lane right from behind.",
        },
        Bindable {
            action: Self::Confirm,
            name: "confirm",
            description: "Selects, and rolls the die.",
        },
        Bindable { action: Self::Back, name: "back", description: "Goes back, or pauses a game." },
        Bindable { action: Self::Pause, name: "pause", description: "Pauses and resumes." },
        Bindable { action: Self::Restart, name: "restart", description: "Starts the game again." },
        Bindable {
            action: Self::Coach,
            name: "coach",
            description: "Shows and hides the coach in the dice race.",
        },
        Bindable {
            action: Self::Review,
            name: "review",
            description: "Opens the review after a dice race.",
        },
        Bindable {
            action: Self::Camera,
            name: "camera",
            description: "Switches between the side and the chase camera.",
        },
        Bindable {
            action: Self::Step,
            name: "step",
            description: "Moves a paused highway or a replay on by 1/40 s.",
        },
        Bindable {
            action: Self::Inspect,
            name: "inspect",
            description: "Shows a paused highway as text, or what the parts in a rally do.",
        },
        Bindable {
            action: Self::Boost,
            name: "boost",
            description: "Starts the boost on the tour.",
        },
        Bindable {
            action: Self::Ghost,
            name: "ghost",
            description: "Shows and hides the ghost car. In a replay, starts a race against the run.",
        },
        Bindable {
            action: Self::Share,
            name: "share",
            description: "Shares a rally's result, or a challenge to beat a run.",
        },
        Bindable {
            action: Self::TakeOver,
            name: "take_over",
            description: "Lets you drive on from a moment in a replay, as practice.",
        },
        Bindable { action: Self::PageUp, name: "page_up", description: "Scrolls a page up." },
        Bindable { action: Self::PageDown, name: "page_down", description: "Scrolls a page down." },
        Bindable {
            action: Self::Erase,
            name: "erase",
            description: "Erases a digit, or a friend's result.",
        },
        Bindable { action: Self::Sound, name: "sound", description: "Turns the sound on and off." },
        Bindable { action: Self::Help, name: "help", description: "Shows the rules and the keys." },
        Bindable {
            action: Self::Quit,
            name: "quit",
            description: "Quits the game. Ctrl-C always quits too.",
        },
    ];

    pub fn named(name: &str) -> Option<Self> {
        let found = Self::BINDABLE.iter().find(|bindable| bindable.name == name);
        found.map(|bindable| bindable.action)
    }

    pub fn name(self) -> &'static str {
        let found = Self::BINDABLE.iter().find(|bindable| bindable.action == self);
        found.map_or("", |bindable| bindable.name)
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

    /// Whether a screen may use the action although it has no hint for it.
    pub fn is_for_every_screen(self) -> bool {
        use Action::{Back, Confirm, Digit, Down, Help, Left, Quit, Right, Sound, Up};
        matches!(self, Up | Down | Left | Right | Confirm | Back | Digit(_) | Sound | Help | Quit)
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
