//! The title menu.

use std::ops::Range;

use crate::dice::rally::CarRules;
use crate::setup::{DiceMode, DiceSetup};
use crate::tui::screens::prelude::*;
use crate::tui::widgets::TitleBackdrop;
use crate::tui::widgets::menu::Choices;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Dice,
    Cup,
    Rally,
    Highway,
    Tour,
    Today,
    Friends,
    Records,
    Settings,
    Quit,
}

const ITEMS: &[(Item, &str)] = &[
    (Item::Dice, "1 Classic race"),
    (Item::Cup, "2 The cup"),
    (Item::Rally, "3 The rally"),
    (Item::Highway, "4 Classic run"),
    (Item::Tour, "5 The tour"),
    (Item::Today, "6 Today"),
    (Item::Friends, "7 Friends"),
    (Item::Records, "8 Records"),
    (Item::Settings, "9 Settings"),
    (Item::Quit, "0 Quit"),
];

/// Each heading, and the items under it.
const GROUPS: [(&str, Range<usize>); 3] = [("Dice race", 0..3), ("Highway", 3..5), ("More", 5..10)];

impl Item {
    fn description(self) -> &'static str {
        match self {
            Self::Dice => {
                "Race the computer or a friend to spot 20. Take your roll, or go for double or nothing."
            }
            Self::Highway => "Weave through the traffic and grab coins before the clock runs out.",
            Self::Friends => {
                "Paste a friend's challenge here or in any menu, and race their ghost."
            }
            Self::Rally => {
                "A dice race on a new track each time. Shift your roll, and shunt your rival back."
            }
            Self::Cup => {
                "The dice race over ramps and oil, against five rivals. Here the choice matters."
            }
            Self::Tour => {
                "Race three rivals for medals, on six stages or a new one. Near misses fill the boost."
            }
            Self::Today => {
                "The games that everyone gets today. Come back tomorrow to keep your streak."
            }
            Self::Records => "Your wins and your best runs, to watch again or to race.",
            Self::Settings => "Your name, your keys, and how the game looks and sounds.",
            Self::Quit => "Back to the shell.",
        }
    }
}

pub struct TitleScreen {
    choices: Choices<Item>,
}

impl TitleScreen {
    pub fn new() -> Self {
        Self { choices: Choices::new(ITEMS) }
    }

    /// Selects the item in the same row of a group so many places on.
    fn beside(&self, step: isize) -> Action {
        let index = self.choices.index();
        let own = GROUPS.iter().position(|(_, items)| items.contains(&index)).unwrap_or(0);
        let (_, next) = &GROUPS[own.saturating_add_signed(step).min(GROUPS.len() - 1)];
        Action::Select((next.start + index - GROUPS[own].1.start).min(next.end - 1))
    }
}

impl Screen for TitleScreen {
    fn act(&mut self, action: Action, _session: &mut Session) -> Option<Transition> {
        let action = match action {
            Action::Left => self.beside(-1),
            Action::Right => self.beside(1),
            Action::Digit(0) => Action::Click(ITEMS.len() - 1),
            _ => action,
        };
        Some(Transition::Replace(match self.choices.act_numbered(action)? {
            Item::Dice => Route::Dice(DiceSetup::default(), RaceStart::Form),
            Item::Rally => Route::Dice(
                DiceSetup { mode: DiceMode::Rally(None), ..DiceSetup::default() },
                RaceStart::Form,
            ),
            Item::Cup => Route::Cup,
            Item::Tour => Route::Tour,
            Item::Highway => Route::HighwayForm,
            Item::Today => Route::Today,
            Item::Friends => Route::Friends(None),
            Item::Records => Route::Records,
            Item::Settings => Route::Settings,
            Item::Quit => return Some(Transition::Quit),
        }))
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        frame.render_widget(&TitleBackdrop { title: "racegame", description: "", ui }, area);
        let (gap, inside) = (TitleBackdrop::gap(area), TitleBackdrop::inside(area));
        // Too narrow for three columns, the last group goes under the first.
        let is_narrow = inside.width < 54;
        let [groups, description] = split_top(inside, if is_narrow { 8 } else { 6 + 6 * gap });
        let places = if is_narrow {
            let [left, right] = groups.layout(&Layout::horizontal([Fill(1); 2]));
            let [upper, lower] = left.layout(&Layout::vertical([4, 4]));
            [upper, lower, right]
        } else {
            let step = (groups.width + 1) / 3;
            [0, 1, 2].map(|index| Rect { x: groups.x + index * step, width: step - 1, ..groups })
        };
        for ((heading, items), place) in GROUPS.into_iter().zip(places) {
            let gap = if is_narrow { 0 } else { gap };
            let [top, list] = split_top(place, 1 + gap);
            frame.render_widget(format!("  {heading}").fg(ui.theme.player).bold(), top);
            ui.clicks.add(top, Action::Click(items.start));
            frame.render_widget(&self.choices.menu(ui).part(items).gap(gap), list);
        }
        let lines =
            wrap(self.choices.selected().description(), description.width.min(54), ui.theme.muted);
        let place = middle(description, description.width, to_u16(lines.len()));
        frame.render_widget(Paragraph::new(lines).centered(), place);
        let sound = match (session.config.sound, session.sound_failure.is_some()) {
            (false, _) => " Sound is off ",
            (true, false) => " Sound is on ",
            (true, true) => " Sound is on, but has no device ",
        };
        frame.render_widget(
            sound.fg(ui.theme.muted).into_right_aligned_line(),
            Rect { y: inside.bottom(), height: 1, ..inside },
        );
    }

    fn status(&self) -> Status {
        Status::new([
            Hint::SELECT,
            Hint::CHOOSE_ROW,
            Hint::new(LEFT_RIGHT, "game"),
            Hint::new(&[Action::Sound], "sound"),
            Hint::new(&[Action::Digit(0), Action::Digit(9)], "pick"),
        ])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        [
            help::topic("Dice race", keymap),
            help::rally(&CarRules::PLAIN, keymap),
            help::topic("Highway", keymap),
            help::driving("The tour", keymap, Camera::Chase),
        ]
        .concat()
    }
}
