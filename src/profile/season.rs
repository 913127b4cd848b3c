//! Which season a player gets, and that season as one window plays it.

use super::counting::Uncounted;
use super::records::{
    Answers, CostliestMistake, CountedRally, Progress, Records, SavedPosition, SavedSeason,
    SeasonSlot, Update,
};
use crate::dice::rally::{CarModel, Part};
use crate::dice::season::{League, RouteChoice, Season, SeasonState};
use crate::dice::{Contest, Help};
use crate::setup::Seeds;
use crate::util::named::Named;
use crate::util::num::round;

/// What the command line or a friend's message asks for. The menu asks for nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct SeasonRequest {
    pub league: Option<League>,
    pub seed: Option<u64>,
    pub car: Option<CarModel>,
}

/// What a request comes to.
pub struct SeasonOffer {
    pub unfinished: Option<Unfinished>,
    /// The league of a new season.
    pub league: League,
}

/// The saved season, which a new one would replace.
pub enum Unfinished {
    /// It is the one that was asked for.
    Wanted(Season),
    Other(Season),
}

impl Unfinished {
    pub fn season(&self) -> &Season {
        let (Self::Wanted(season) | Self::Other(season)) = self;
        season
    }
}

impl SeasonRequest {
    pub fn slot(self) -> SeasonSlot {
        if self.seed.is_some() { SeasonSlot::Seeded } else { SeasonSlot::Current }
    }

    /// A season with a known seed is only practice, so it may be in any league.
    pub fn is_open(self, league: League, records: &Records) -> bool {
        self.seed.is_some() || league <= records.season.highest_open_league()
    }

    /// Practice may be in any car too.
    pub fn is_car_open(self, car: CarModel, records: &Records) -> bool {
        self.seed.is_some() || records.season.is_open(car)
    }

    /// The car of a new season, unless the player must be asked.
    pub fn settled_car(self, records: &Records) -> Option<CarModel> {
        let open_cars = CarModel::all().into_iter().filter(|&car| records.season.is_open(car));
        match self.car {
            Some(car) => self.is_car_open(car, records).then_some(car),
            None => (open_cars.count() == 1).then_some(CarModel::SALOON),
        }
    }

    pub fn resolve(self, records: &Records) -> SeasonOffer {
        let last = records.season.saved(self.slot()).map(SavedSeason::season);
        let league = self.league.unwrap_or_else(|| self.league_after(last.as_ref(), records));
        let unfinished = last.filter(|season| !season.is_over()).map(|season| {
            let has_seed = self.seed.is_none_or(|seed| seed == season.seed);
            let has_league = self.league.is_none_or(|league| league == season.league);
            let has_car = self.car.is_none_or(|car| car == season.car);
            if has_seed && has_league && has_car {
                Unfinished::Wanted(season)
            } else {
                Unfinished::Other(season)
            }
        });
        SeasonOffer { unfinished, league }
    }

    pub fn start(self, league: League, car: CarModel, seeds: &mut Seeds) -> Update {
        let seed = self.seed.unwrap_or_else(|| seeds.draw_random());
        Update::SeasonStarted(self.slot(), SavedSeason::new(seed, league, car).into())
    }

    /// The last season's league, or the next one after a win.
    fn league_after(self, last: Option<&Season>, records: &Records) -> League {
        let following = last.map(|last| {
            let next = last.league.next().filter(|_| last.state() == SeasonState::Won);
            next.unwrap_or(last.league)
        });
        let open = following.filter(|&league| self.is_open(league, records));
        open.unwrap_or(records.season.highest_open_league())
    }
}

#[derive(Debug, Clone)]
pub struct SeasonProgress(Progress<SeasonSlot>);

impl SeasonProgress {
    /// `None` if no season has been started in this slot.
    pub fn open(slot: SeasonSlot, records: &Records) -> Option<Self> {
        records.season.saved(slot).map(|_| Self(Progress::open(slot, records)))
    }

    pub fn slot(&self) -> SeasonSlot {
        self.0.slot
    }

    pub fn saved(&self) -> &SavedSeason {
        self.0.saved()
    }

    pub fn season(&self) -> Season {
        self.saved().season()
    }

    pub fn uncounted(&self, records: &Records) -> Option<Uncounted> {
        self.0.uncounted(records).or(Uncounted::of_season(self.slot(), self.saved()))
    }

    pub fn pick(&mut self, part: Part, route: RouteChoice) -> Update {
        let mut now = self.saved().clone();
        let mut season = self.season();
        season.pick(part, route);
        now.set_season(&season);
        self.0.save(now, None)
    }

    /// Saves the race under way as it now stands.
    pub fn save_race(&mut self, contest: &Contest, help: Help) -> Update {
        let mut season = self.season();
        let mut now = self.saved().clone();
        now.race_coached |= help == Help::Coach || contest.was_coached();
        now.coached |= now.race_coached;
        now.answers = Answers::new(&contest.answer_numbers());
        now.costliest = self.costlier_mistake(contest).or(now.costliest);
        let counts = Uncounted::of_season(self.slot(), &now).is_none();
        let counted = CountedRally::of(contest, season.rival()).filter(|_| counts);
        if let Some(outcome) = contest.game.outcome() {
            season.add_result(outcome);
            now.set_season(&season);
            now.given_away.push(contest.points_given_away());
        }
        self.0.save(now, counted)
    }

    /// The latest decision, if it is the season's costliest so far.
    fn costlier_mistake(&self, contest: &Contest) -> Option<CostliestMistake> {
        let decision = contest.decisions.last().filter(|decision| decision.chances.is_mistake())?;
        let cost = round(1e6 * decision.chances.error()).unsigned_abs();
        if self.saved().costliest.as_ref().is_some_and(|costliest| costliest.cost >= cost) {
            return None;
        }
        let position = SavedPosition::of(&contest.before(decision), self.season().rival())?;
        let answer = decision.answer.number();
        Some(CostliestMistake { position, answer, cost, ..CostliestMistake::default() })
    }
}
