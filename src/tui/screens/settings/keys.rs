//! The screen that rebinds an action to the next key pressed.

use crossterm::event::KeyCode;

use crate::tui::input::{Bindable, Key, Keymap};
use crate::tui::prelude::*;
use crate::tui::screen::{Keyboard, Screen, ScreenEvent, Status, Transition};
use crate::tui::screens::help;
use crate::tui::session::Session;
use crate::tui::widgets::form::{Field, Form};
use crate::tui::widgets::menu::moved;
use crate::tui::widgets::page::Entry;
use crate::tui::widgets::{Sidebar, Skyline};

#[derive(Default)]
enum Phase {
    #[default]
    Choosing,
    /// Waits for a key. Holds why the last one was refused.
    Listening(Option<String>),
    /// The key is already bound to another action.
    Clashing(Key),
}

#[derive(Default)]
pub struct KeysScreen {
    selected: usize,
    phase: Phase,
}

impl KeysScreen {
    fn action(&self) -> Action {
        Action::BINDABLE[self.selected].action
    }

    /// The key that `other` gets in exchange for its only key, so that it is not left with none.
    fn replacement_key(&self, other: Action, keymap: &Keymap) -> Option<Key> {
        let mut freed = keymap.keys(self.action()).iter().copied();
        freed.find(|&key| keymap.keys(other).len() == 1 && Keymap::check(other, key).is_ok())
    }

    fn bind(&mut self, key: Key, session: &mut Session) {
        session.configure(|config| {
            let keymap = &mut config.keymap;
            let others = keymap.clashes(self.action(), key);
            let swaps: Vec<_> = others
                .filter_map(|other| Some((other, self.replacement_key(other, keymap)?)))
                .collect();
            keymap.bind(self.action(), vec![key]);
            for (other, freed) in swaps {
                keymap.bind(other, vec![freed]);
            }
        });
        self.phase = Phase::Choosing;
    }

    fn fields(&self, keymap: &Keymap) -> Vec<Field> {
        let field =
            |Bindable { action, .. }| Field::plain(&action.label(), keymap.full_label(&[action]));
        let mut fields = Vec::from(Action::BINDABLE.map(field));
        if let Phase::Listening(_) = self.phase {
            "press a key".clone_into(&mut fields[self.selected].value);
        }
        fields
    }

    fn warning(&self, keymap: &Keymap) -> Option<String> {
        match &self.phase {
            Phase::Choosing => None,
            Phase::Listening(refusal) => {
                refusal.as_ref().map(|reason| format!("Not that one: {reason}."))
            }
            &Phase::Clashing(key) => {
                let outcome = |other: Action| {
                    let effect = match self.replacement_key(other, keymap) {
                        Some(freed) => format!("would get {freed}"),
                        None if keymap.keys(other).len() > 1 => "has other keys".to_owned(),
                        None => "would have no key".to_owned(),
                    };
                    format!("\"{}\", which {effect}", other.label())
                };
                let others: Vec<_> = keymap.clashes(self.action(), key).map(outcome).collect();
                Some(format!("{key} is {}. Take it?", others.join(", and ")))
            }
        }
    }
}

impl Screen for KeysScreen {
    fn act(&mut self, action: Action, session: &mut Session) -> Option<Transition> {
        let phase = std::mem::replace(&mut self.phase, Phase::Choosing);
        match (action, phase) {
            (Action::Confirm, Phase::Clashing(key)) => self.bind(key, session),
            (Action::Back, Phase::Choosing) => return Some(Transition::Pop),
            (Action::Confirm, _) => self.phase = Phase::Listening(None),
            (Action::Click(index), _) => {
                self.selected = index;
                self.phase = Phase::Listening(None);
            }
            _ => self.selected = moved(self.selected, Action::BINDABLE.len(), action),
        }
        None
    }

    fn handle(&mut self, event: ScreenEvent, session: &mut Session) {
        let (Phase::Listening(_), ScreenEvent::Key(event)) = (&self.phase, event) else {
            return;
        };
        // Ignore a bare modifier, and repeats of the Enter that opened the prompt.
        if matches!(event.code, KeyCode::Modifier(_)) || event.is_repeat() {
            return;
        }
        let key = Key::from(event).as_latin();
        let clash = session.config.keymap.clashes(self.action(), key).next();
        match (Keymap::check(self.action(), key), clash) {
            _ if event.code == KeyCode::Esc => self.phase = Phase::Choosing,
            (Err(reason), _) => self.phase = Phase::Listening(Some(reason)),
            (_, Some(_)) => self.phase = Phase::Clashing(key),
            _ => self.bind(key, session),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _session: &Session, ui: Ui) {
        let fields = self.fields(ui.keymap);
        let description = Action::BINDABLE[self.selected].description;
        let mut sidebar = Sidebar::new("Keys", description, fields.len(), self.selected, ui);
        sidebar.warning = self.warning(ui.keymap);
        frame.render_widget(&sidebar, area);
        let picture = Sidebar::picture_area(area);
        frame.render_widget(&Skyline { city: picture.height / 3, scroll: 0, ui }, picture);
        let form = Form {
            fields: &fields,
            selected: self.selected,
            value_width: 0,
            gap: sidebar.gap(area),
            ui,
        };
        frame.render_widget(&form, Sidebar::list_area(area));
    }

    fn status(&self) -> Status {
        let cancel = Hint::new(&[Action::Back], "cancel");
        match self.phase {
            Phase::Choosing => {
                Status::new([Hint::BACK, Hint::new(&[Action::Confirm], "change"), Hint::CHOOSE_ROW])
            }
            Phase::Listening(_) => Status { keyboard: Keyboard::Text, ..Status::new([cancel]) },
            Phase::Clashing(_) => Status::new([Hint::new(&[Action::Confirm], "take it"), cancel]),
        }
    }

    fn help(&self, keymap: &Keymap) -> Vec<Entry> {
        help::topic("Settings", keymap)
    }
}
