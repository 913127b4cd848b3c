//! One car's turn, with all that it takes to look ahead.

use super::Prospect;
use crate::dice::solver::Solver;
use crate::dice::{Contest, Move, Play, Position, RaceEvent, Roll, Rules, Seat, Standing};

#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub rules: &'a Rules,
    pub solver: &'a Solver,
    pub standing: Standing,
    pub seat: Seat,
}

impl<'a> Turn<'a> {
    pub fn of(contest: &'a Contest) -> Option<Self> {
        let Position { standing, question } = contest.game.position()?;
        let rules = contest.game.rules();
        Some(Self { rules, solver: &contest.solver, standing, seat: question.seat })
    }

    /// A person's chance to win once these events have ended their turn.
    pub fn chance_after(self, events: &[RaceEvent]) -> f64 {
        let standings = [self.standing, self.standing.after(events)];
        self.solver.chance_after_turn(self.rules, standings, self.seat)
    }

    pub fn events(self, play: Play) -> Vec<RaceEvent> {
        self.rules.events(self.standing, self.seat, play)
    }

    /// Only a person's turn has prospects.
    pub fn prospect(self, play: Play) -> Prospect {
        let events = self.events(play);
        let end = self.rules.end(self.standing, self.seat, play);
        Prospect { play, end, chance: self.chance_after(&events), events }
    }

    /// For each side of the die, the best way to play it with this move.
    pub fn best_plays(self, choice: Move) -> Vec<Prospect> {
        let rolls = self.rules.rolls(self.seat, choice);
        rolls.map(|roll| self.prospect(self.expected_play(roll))).collect()
    }

    /// The move that the driver will make: the computer's own, or a person's best.
    pub fn expected_move(self) -> Move {
        self.solver.expected_move(self.standing, self.seat)
    }

    /// For each side of the die, what will happen in this turn.
    pub fn expected_events(self) -> impl Iterator<Item = Vec<RaceEvent>> {
        let rolls = self.rules.rolls(self.seat, self.expected_move());
        rolls.map(move |roll| self.events(self.expected_play(roll)))
    }

    /// What the driver could make happen with the expected move, with any roll and any shift.
    pub fn possible_events(self) -> impl Iterator<Item = Vec<RaceEvent>> {
        let rolls = self.rules.rolls(self.seat, self.expected_move());
        let plays = rolls.flat_map(move |roll| self.rules.plays(self.standing, self.seat, roll));
        plays.map(move |play| self.events(play))
    }

    /// The other car's turn after these events, unless they end the race.
    pub fn next(self, events: &[RaceEvent]) -> Option<Self> {
        let standing = self.standing.after(events);
        let is_over = self.rules.track().outcome(standing.positions).is_some();
        (!is_over).then_some(Self { standing, seat: self.seat.other(), ..self })
    }

    fn expected_play(self, roll: Roll) -> Play {
        self.solver.expected_play(self.standing, self.seat, roll)
    }
}
