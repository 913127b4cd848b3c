//! One turn in the words of the log, which get shorter as the room does.

use crate::dice::{Move, RaceEvent, Roll, Seat, Step};
use crate::messages::{self, counted};
use crate::tui::prelude::*;
use crate::tui::screens::dice::board::JumpKind;
use crate::tui::screens::dice::scene::Scene;
use crate::tui::widgets::wrap;

/// From this width, a rally's entry names the roll and the parts too.
const WIDE: u16 = 40;

pub struct Turn<'a> {
    pub seat: Seat,
    roll: Roll,
    /// The spots of the drive, before any jump.
    drive: [u32; 2],
    events: &'a [RaceEvent],
    scene: &'a Scene<'a>,
}

impl<'a> Turn<'a> {
    /// `events` start with a roll. `None` until the car has moved.
    pub fn new(events: &'a [RaceEvent], scene: &'a Scene<'a>) -> Option<Self> {
        let &RaceEvent { seat, step: Step::Roll(roll) } = events.first()? else {
            return None;
        };
        let drive = events.iter().find_map(|event| event.step.path())?;
        Some(Self { seat, roll, drive, events, scene })
    }

    /// The fullest wording that fits.
    pub fn lines(&self, room: Size) -> Vec<Line<'static>> {
        let wordings = match self.scene.game.rules().rally() {
            None => self.classic(),
            Some(_) if room.width >= WIDE => {
                [vec![self.long(), self.medium()], self.short()].concat()
            }
            Some(_) => [vec![self.medium()], self.short()].concat(),
        };
        let mut lines = Vec::new();
        for wording in wordings {
            lines = wrap(&wording, room.width, self.scene.racers[self.seat].color);
            if lines.len() <= room.height.into() {
                break;
            }
        }
        lines.truncate(room.height.into());
        lines
    }

    fn classic(&self) -> Vec<String> {
        let [from, to] = self.drive;
        let choice = self.roll.choice;
        let sentence = messages::step(self.name(), Step::Drive { choice, from, to });
        // The classic sentence has no singular, and only plain mode must keep that.
        let drive = sentence.unwrap_or_default().replace(" 1 spaces", " 1 space");
        let mut wordings = match self.jump() {
            Some(jump) => vec![
                format!("{drive} ({})", jump_clause(jump)),
                format!("{drive} ({})", JumpKind::of(jump).name()),
            ],
            None if choice == Move::Double => vec![format!("{drive} (die: {})", self.roll.face)],
            None => Vec::new(),
        };
        wordings.push(drive);
        wordings
    }

    /// As in `Nils rolls 2, shifts to 3, doubles 7→13, earns a shift (slipstream)`.
    fn long(&self) -> String {
        let roll = format!("{} {} {}", self.name(), self.verb("roll"), self.roll.face);
        let shift = self.shifted_face().map(|face| format!("{} to {face}", self.verb("shift")));
        let sources = self.earnings(self.seat).join(", ");
        let earnings = self.gain_clause().map(|gain| format!("{gain} ({sources})"));
        let clauses = [
            Some(roll),
            shift,
            Some(self.drive_clause()),
            self.landing_clause(),
            self.full_shunt_clause(),
            self.theft_clause(),
            earnings,
            self.victims_gain(),
        ];
        sentence(clauses)
    }

    /// As in `Nils shifts, doubles 7→13, shunts you to 7`.
    fn medium(&self) -> String {
        let clauses = [
            self.shifted_face().map(|_| self.verb("shift")),
            Some(self.drive_clause()),
            self.landing_clause(),
            self.full_shunt_clause(),
            self.theft_clause(),
            self.gain_clause(),
            self.victims_gain(),
        ];
        format!("{} {}", self.name(), sentence(clauses))
    }

    /// As in `Nils 7→13, shunts you`. Each wording has one clause fewer than the one before.
    fn short(&self) -> Vec<String> {
        let [from, to] = self.drive;
        let path = if from == to {
            format!("{} at {from}", self.verb("stay"))
        } else {
            format!("{from}→{}", self.end(self.seat).unwrap_or(to))
        };
        let gains = self.earnings(self.seat).len();
        let clauses = [
            Some(format!("{} {path}", self.name())),
            self.shunt_clause(),
            self.jump().map(|jump| JumpKind::of(jump).name().to_owned()),
            self.theft_clause(),
            (gains > 0).then(|| format!("+{}", counted(gains, "shift", "s"))),
        ];
        let clauses: Vec<_> = clauses.into_iter().flatten().collect();
        (1..=clauses.len()).rev().map(|count| clauses[..count].join(", ")).collect()
    }

    fn drive_clause(&self) -> String {
        let [from, to] = self.drive;
        let verb = self.verb(if self.roll.choice == Move::Double { "double" } else { "move" });
        if from == to {
            format!("{verb}, {} at {from}", self.verb("stay"))
        } else {
            format!("{verb} {from}→{}", to.min(self.scene.game.track().length()))
        }
    }

    fn landing_clause(&self) -> Option<String> {
        // With grip tyres, a car that rolls onto oil stays there.
        let end = self.end(self.seat).filter(|&end| end > self.drive[1]);
        self.jump()
            .map(jump_clause)
            .or_else(|| Some(format!("{} on to {}", self.verb("roll"), end?)))
    }

    fn shunt_clause(&self) -> Option<String> {
        let end = self.end(self.seat.other())?;
        Some(format!("{} {} to {end}", self.verb("shunt"), self.victim()))
    }

    /// The same, with any ramp or oil that the shunted car takes.
    fn full_shunt_clause(&self) -> Option<String> {
        let shunt = self.shunt_clause()?;
        Some(match self.jump_of(self.seat.other()) {
            Some(jump) => format!("{shunt} ({})", JumpKind::of(jump).name()),
            None => shunt,
        })
    }

    fn theft_clause(&self) -> Option<String> {
        let has_stolen = self.steps(self.seat).any(Step::steals_shift);
        has_stolen.then(|| format!("{} a shift", self.verb("steal")))
    }

    fn gain_clause(&self) -> Option<String> {
        let count = self.earnings(self.seat).len();
        (count > 0).then(|| format!("{} {}", self.verb("earn"), shifts(count)))
    }

    /// A shunted car may earn shifts too.
    fn victims_gain(&self) -> Option<String> {
        let count = self.earnings(self.seat.other()).len();
        (count > 0).then(|| format!("{} for {}", shifts(count), self.victim()))
    }

    fn steps(&self, seat: Seat) -> impl Iterator<Item = Step> {
        self.events.iter().filter(move |event| event.seat == seat).map(|event| event.step)
    }

    /// Where the turn leaves a car, if it moves that car.
    fn end(&self, seat: Seat) -> Option<u32> {
        let [_, to] = self.steps(seat).filter_map(Step::path).last()?;
        Some(to.min(self.scene.game.track().length()))
    }

    fn jump(&self) -> Option<[u32; 2]> {
        self.jump_of(self.seat)
    }

    fn jump_of(&self, seat: Seat) -> Option<[u32; 2]> {
        self.steps(seat).find(|step| matches!(step, Step::Jump { .. }))?.path()
    }

    fn shifted_face(&self) -> Option<u32> {
        self.steps(self.seat).find_map(|step| match step {
            Step::Shift { face, .. } => Some(face),
            _ => None,
        })
    }

    /// The cause of each shift that a car earns.
    fn earnings(&self, seat: Seat) -> Vec<String> {
        let cause = |step: Step| match step {
            Step::GainsShift { source, .. } if !step.steals_shift() => {
                Some(source.name().to_lowercase())
            }
            _ => None,
        };
        self.steps(seat).filter_map(cause).collect()
    }

    fn name(&self) -> &str {
        &self.scene.racers[self.seat].name
    }

    fn victim(&self) -> &str {
        let name = &self.scene.racers[self.seat.other()].name;
        if messages::is_you(name) { "you" } else { name }
    }

    fn verb(&self, stem: &str) -> String {
        if messages::is_you(self.name()) { stem.to_owned() } else { format!("{stem}s") }
    }
}

fn sentence<const N: usize>(clauses: [Option<String>; N]) -> String {
    clauses.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn shifts(count: usize) -> String {
    if count == 1 { "a shift".to_owned() } else { format!("{count} shifts") }
}

fn jump_clause(jump @ [_, to]: [u32; 2]) -> String {
    match JumpKind::of(jump) {
        JumpKind::Ramp => format!("ramp to {to}"),
        JumpKind::Oil => format!("oil back to {to}"),
    }
}
