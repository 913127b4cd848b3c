//! The settings. Each change takes effect, and is saved, at once.

mod keys;

use crossterm::event::KeyCode;

use super::highway::Preview;
use super::name_input::NameInput;
use crate::tui::config::Config;
use crate::tui::input::{Keymap, LEFT_RIGHT, PRESETS};
use crate::tui::prelude::*;
use crate::tui::route::Route;
use crate::tui::screen::{Keyboard, Screen, ScreenEvent, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::sound::{MAX_VOLUME, Sound};
use crate::tui::widgets::Sidebar;
use crate::tui::widgets::form::{Field, Form};
use crate::tui::widgets::menu::Choices;
use crate::tui::widgets::page::Entry;
use crate::util::named::Named;
pub use keys::KeysScreen;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Name,
    Theme,
    Graphics,
    Camera,
    Ghost,
    Animation,
    Ascii,
    Mouse,
    Sound,
    Volume,
    Preset,
    Keys,
    Reset,
}

const ITEMS: &[(Item, &str)] = &[
    (Item::Name, "Name"),
    (Item::Theme, "Theme"),
    (Item::Graphics, "Graphics"),
    (Item::Camera, "Camera"),
    (Item::Ghost, "Ghost"),
    (Item::Animation, "Animation"),
    (Item::Ascii, "ASCII"),
    (Item::Mouse, "Mouse"),
    (Item::Sound, "Sound"),
    (Item::Volume, "Volume"),
    (Item::Preset, "Keyboard"),
    (Item::Keys, "Keys"),
    (Item::Reset, "Defaults"),
];

impl Item {
    fn description(self, config: &Config) -> &'static str {
        match self {
            Self::Name => "The name in your records, and in what you send to friends.",
            Self::Theme => &config.theme.load().about,
            Self::Graphics => {
                "Rich is pixel art, and needs 256 colours and Unicode. Simple is plain glyphs, and few bytes."
            }
            Self::Camera => {
                "Auto is chase on the tour and side on the classic road. Simple graphics have only the side."
            }
            Self::Ghost => "On lets your best run drive along, on the tour and on the daily road.",
            Self::Animation => "Off shows results at once, and stills whatever is only decoration.",
            Self::Ascii => {
                "On draws with plain characters only. A locale without UTF-8 always does."
            }
            Self::Mouse => {
                "On lets you click and scroll. Off leaves the mouse to the terminal, for selecting text."
            }
            Self::Sound => {
                "On plays short effects, and the engine while you drive. There is no music."
            }
            Self::Volume => "How loud the game is while the sound is on.",
            Self::Preset => {
                "Puts the steering letters under your left hand. It replaces any keys of your own."
            }
            Self::Keys => "Give any action a key of your choice.",
            Self::Reset => "Puts every setting but your name back as it came.",
        }
    }

    fn field(self, name: &'static str, config: &Config) -> Field {
        let switch = |is_on| Field::stepped(name, if is_on { "on" } else { "off" });
        match self {
            Self::Name => Field::plain(name, config.local_name()),
            Self::Theme => Field::stepped(name, config.theme.name()),
            Self::Graphics => Field::stepped(name, config.graphics.name()),
            Self::Camera => Field::stepped(name, config.camera.name()),
            Self::Ghost => switch(config.ghost),
            Self::Animation => switch(config.animation),
            Self::Ascii => switch(config.ascii),
            Self::Mouse => switch(config.mouse),
            Self::Sound => switch(config.sound),
            Self::Volume => Field::stepped(name, format!("{} of {MAX_VOLUME}", config.volume)),
            Self::Preset => {
                Field::stepped(name, preset(config).map_or("your own", |index| PRESETS[index].name))
            }
            Self::Keys => Field::plain(name, "change..."),
            Self::Reset => Field::plain(name, "restore..."),
        }
    }

    fn step(self, config: &mut Config, step: isize) {
        match self {
            Self::Theme => config.theme = config.theme.stepped(step),
            Self::Graphics => config.graphics = config.graphics.stepped(step),
            Self::Camera => config.camera = config.camera.stepped(step),
            Self::Ghost => config.ghost ^= true,
            Self::Animation => config.animation ^= true,
            Self::Ascii => config.ascii ^= true,
            Self::Mouse => config.mouse ^= true,
            Self::Sound => config.sound ^= true,
            Self::Volume if step < 0 => config.volume = (config.volume - 1).max(1),
            Self::Volume => config.volume = (config.volume + 1).min(MAX_VOLUME),
            Self::Preset => {
                let next = preset(config).map_or(0, |index| {
                    (index + PRESETS.len()).saturating_add_signed(step) % PRESETS.len()
                });
                config.keymap = Keymap::preset(next);
            }
            Self::Name | Self::Keys | Self::Reset => {}
        }
    }
}

fn preset(config: &Config) -> Option<usize> {
    (0..PRESETS.len()).find(|&index| Keymap::preset(index) == config.keymap)
}

pub struct SettingsScreen {
    choices: Choices<Item>,
    /// The new name, while it is being typed.
    name: Option<NameInput>,
    /// Whether a change that cannot be undone is waiting for confirmation.
    is_asking: bool,
    preview: Preview,
}

impl SettingsScreen {
    pub fn new() -> Self {
        Self { choices: Choices::new(ITEMS), name: None, is_asking: false, preview: Preview::new() }
    }

    fn fields(&self, config: &Config, list_width: u16) -> Vec<Field> {
        let field = |&(item, label): &(Item, &'static str)| match (item, &self.name) {
            (Item::Name, Some(name)) => {
                Field::plain(label, name.shown(list_width.saturating_sub(13)))
            }
            _ => item.field(label, config),
        };
        ITEMS.iter().map(field).collect()
    }

    fn warning(&self) -> Option<String> {
        match &self.name {
            Some(name) => name.refusal.clone(),
            None => self
                .is_asking
                .then(|| "This replaces what you have set. Do it again to go ahead.".to_owned()),
        }
    }
}

impl Screen for SettingsScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let asked = std::mem::take(&mut self.is_asking).then(|| self.choices.selected());
        if self.name.is_some() {
            // Only clicks get here. One on a hint acts as its key; any other would lose the name.
            let code = match action {
                Action::Confirm => KeyCode::Enter,
                Action::Back => KeyCode::Esc,
                _ => return None,
            };
            self.handle(ScreenEvent::Key(code.into()), session);
            return None;
        }
        let item = match action {
            Action::Back => return Some(Transition::Pop),
            Action::Left | Action::Right => self.choices.selected(),
            Action::ClickArrow { row, .. } => self.choices.act(Action::Click(row))?,
            _ => self.choices.act(action)?,
        };
        let step = match action {
            Action::Left => -1,
            Action::ClickArrow { step, .. } => step,
            _ => 1,
        };
        let is_opened = matches!(action, Action::Confirm | Action::Click(_));
        match item {
            Item::Name if is_opened => {
                self.name = Some(NameInput::new(session.config.local_name()));
            }
            Item::Keys if is_opened => return Some(Transition::Push(Route::Keys)),
            Item::Reset if is_opened && asked == Some(item) => session.configure(|config| {
                *config = Config {
                    name: config.name.take(),
                    stand_in: config.stand_in.clone(),
                    ..Config::new(config.login.clone())
                };
            }),
            Item::Reset if is_opened => self.is_asking = true,
            Item::Preset if preset(&session.config).is_none() && asked != Some(item) => {
                self.is_asking = true;
            }
            _ => session.configure(|config| item.step(config, step)),
        }
        // Lets the player hear the new volume.
        session.play(matches!(item, Item::Sound | Item::Volume).then_some(Sound::Coin));
        None
    }

    fn handle(&mut self, event: ScreenEvent, session: &mut Session) {
        if let ScreenEvent::Key(key) = event {
            self.name.take_if(|name| name.key(key, session).is_break());
        }
    }

    fn paste(&mut self, text: &str, _session: &mut Session) -> Option<Transition> {
        self.name.as_mut()?.append(text.trim());
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, session: &Session, ui: Ui) {
        let config = &session.config;
        let list = Sidebar::list_area(area);
        let picture = Sidebar::picture_area(area);
        let fields = self.fields(config, list.width);
        let selected = self.choices.index();
        let description = self.choices.selected().description(config);

        let mut sidebar = Sidebar::new("Settings", description, fields.len(), selected, ui);
        sidebar.warning = self.warning();
        frame.render_widget(&sidebar, area);
        if !picture.is_empty() {
            self.preview.render(config.camera.unwrap_or_default(), ui, picture, frame.buffer_mut());
        }
        let form = Form { fields: &fields, selected, value_width: 13, gap: sidebar.gap(area), ui };
        frame.render_widget(&form, list);
    }

    fn status(&self) -> Status {
        if self.name.is_some() {
            let hints =
                [Hint::new(&[Action::Confirm], "keep"), Hint::new(&[Action::Back], "cancel")];
            return Status { keyboard: Keyboard::Text, ..Status::new(hints) };
        }
        Status::new([Hint::BACK, Hint::CHOOSE_ROW, Hint::new(LEFT_RIGHT, "change"), Hint::SELECT])
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Settings", keymap)
    }
}
