//! The game as a whole: the tick, the score and the clock.

use super::rules::{Rules, Start};
use super::tour::Tour;
use super::world::{ClearStretch, Conditions, PLAYER_LENGTH};
use super::{
    Car, Coin, Driver, Event, GameOver, Generator, Highway, Keys, Road, SettingError, Settings,
    Side, TICKS_PER_SECOND, TOP_VELOCITY,
};

/// With no key pressed, nothing is in the player's way for this many ticks.
const SAFE_START_TICKS: u32 = 3 * TICKS_PER_SECOND + 10;

/// The highway, the player, the score and the clock.
///
/// `Display` gives the whole state as lines of text.
#[derive(Debug, Clone, PartialEq)]
pub struct CarGame {
    pub(super) settings: Settings,
    pub(crate) road: Road,
    rng: Generator,
    pub(super) highway: Highway,
    pub(super) rules: Rules,
    /// The lane that holds the player's car.
    pub(super) player_lane: usize,
    /// The player's car, once a crash has taken it off the highway.
    wreck: Option<Car>,
    keys: Keys,
    /// The ticks run so far, including the countdown.
    ticks: u32,
    score: u64,
    pub(super) seconds_won: f64,
}

impl CarGame {
    /// The number of ticks in a real second.
    pub const TICKS_PER_SECOND: u32 = TICKS_PER_SECOND;

    /// A car further than this from the player leaves the highway.
    pub const DROP_CARS_DISTANCE: f64 = 1000.0;

    /// A game at the start of its countdown, with only the player on the road.
    #[must_use]
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self::on_road(settings, Road::Classic { seed })
    }

    /// A stage takes only the name and the countdown from the settings.
    pub(crate) fn on_road(settings: Settings, road: Road) -> Self {
        let Start { rules, settings, mut highway, player_lane } = Start::on(&road, settings);
        let driver = Driver::player(&settings.name);
        highway.add(Car::new(Car::PLAYER_ID, player_lane, 0.0, PLAYER_LENGTH, driver));
        Self {
            settings,
            rng: Generator::new(road.seed()),
            road,
            highway,
            rules,
            player_lane,
            wreck: None,
            keys: Keys::NONE,
            ticks: 0,
            score: 0,
            seconds_won: 0.0,
        }
    }

    /// Goes back to what [`new`](Self::new) gave. The two probabilities stay as last set.
    pub fn reset(&mut self) {
        *self = Self::on_road(self.settings.clone(), self.road.clone());
    }

    /// The road, with every car and coin.
    #[must_use]
    pub fn highway(&self) -> &Highway {
        &self.highway
    }

    /// The player's car, with its driver. After a crash, this is the wreck.
    #[must_use]
    pub fn player(&self) -> &Car {
        self.wreck
            .as_ref()
            .unwrap_or_else(|| &self.highway.lanes[self.player_lane][self.player_index()])
    }

    /// The game's generator. Drawing from it changes the road to come.
    pub fn rng(&mut self) -> &mut Generator {
        &mut self.rng
    }

    /// The points from the coins taken.
    #[must_use]
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The number of the next tick. It is negative during the countdown.
    #[must_use]
    pub fn tick_number(&self) -> i64 {
        i64::from(self.ticks) - i64::from(self.settings.countdown)
    }

    /// The seconds on the clock.
    #[must_use]
    pub fn time_left(&self) -> f64 {
        // Subtracting 1/40 each tick would accumulate rounding errors, and end a tick late.
        let played = f64::from(self.ticks_played()) / f64::from(TICKS_PER_SECOND);
        (self.rules.limits().seconds + self.seconds_won - played).max(0.0)
    }

    /// Whether the player has crashed or the clock has run out.
    #[must_use]
    pub fn is_game_over(&self) -> bool {
        self.game_over().is_some()
    }

    /// Why the game is over, or `None` while it is on.
    #[must_use]
    pub fn game_over(&self) -> Option<GameOver> {
        if self.wreck.is_some() {
            Some(GameOver::Crashed)
        } else if self.player().distance >= self.rules.limits().finish {
            Some(GameOver::Finished)
        } else {
            (self.time_left() <= 0.0).then_some(GameOver::TimeUp)
        }
    }

    /// Sets the probability of adding a car, which also sets how dense a full road is.
    ///
    /// # Errors
    ///
    /// Unless 0 ≤ `probability` < 1.
    pub fn set_add_car_probability(&mut self, probability: f64) -> Result<(), SettingError> {
        self.settings.traffic = Some(Settings::probability(probability)?);
        Ok(())
    }

    /// Sets the probability of adding a coin.
    ///
    /// # Errors
    ///
    /// Unless 0 ≤ `probability` < 1.
    pub fn set_add_coin_probability(&mut self, probability: f64) -> Result<(), SettingError> {
        self.settings.coins = Some(Settings::probability(probability)?);
        Ok(())
    }

    /// Sets the keys for the next tick, in place of any set before.
    pub fn update_keystrokes(&mut self, keys: Keys) {
        self.keys = keys;
    }

    /// Runs one tick. Once the game is over, it changes nothing. On the classic highway it does this:
    ///
    /// 1. Adds a car for each random draw in a row that falls below the probability of adding one,
    ///    up to 16. A lane is full at 0.4 + 5p² cars per 100 units, where p is that probability.
    /// 2. If the tick number is negative, adds 1 to it and stops. This countdown drops the keys.
    /// 3. Adds coins in the same way as cars.
    /// 4. Applies the keys. Up and Down change lane. Right adds 1 to the velocity, and Left takes 1 off.
    /// 5. Checks for crashes, and picks up coins.
    /// 6. Lets each other driver decide, once.
    /// 7. Moves everything, and again checks for crashes and picks up coins. A car or a coin that
    ///    was jumped over counts as touched.
    /// 8. Removes expired coins and distant cars, and runs the clock down.
    pub fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_game_over() {
            return events;
        }
        let conditions = self.conditions();
        let keys = std::mem::take(&mut self.keys);
        self.add_random_cars_and_coins(&conditions);
        if self.tick_number() < 0 {
            self.ticks += 1;
            return events;
        }

        let lane_before = self.player_lane;
        self.process_keys_pressed(keys);
        if self.check_for_crashes(&mut events) {
            return events;
        }
        self.slide(&mut events);
        self.pick_up_coins(0.0, &mut events);
        events.extend(self.reward_near_miss(lane_before, conditions.tick));

        conditions.notify_drivers(&mut self.highway);
        self.highway.move_everything(self.settings.tick_length);
        if self.check_for_crashes(&mut events) {
            return events;
        }
        self.pick_up_coins(self.settings.tick_length, &mut events);

        self.remove_expired_coins();
        self.ticks += 1;
        events.extend(self.leave_corner());
        events.extend(self.end_tick(&conditions));
        if self.game_over() == Some(GameOver::TimeUp) {
            events.push(Event::TimeUp);
        }
        events
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn tour(&self) -> Option<&Tour> {
        match &self.rules {
            Rules::Classic { .. } => None,
            Rules::Tour(tour) => Some(tour),
        }
    }

    /// The velocity that the player's brakes take off in a tick.
    pub(crate) fn braking(&self) -> f64 {
        self.rules.limits().braking
    }

    pub(crate) fn ticks_played(&self) -> u32 {
        self.ticks.saturating_sub(self.settings.countdown)
    }

    pub(super) fn player_index(&self) -> usize {
        self.highway.lanes[self.player_lane]
            .iter()
            .position(Car::is_player)
            .expect("the player is in its lane until it is a wreck")
    }

    fn conditions(&self) -> Conditions {
        let limits = self.rules.limits();
        Conditions {
            tick: self.tick_number(),
            tick_length: self.settings.tick_length,
            clear_stretch: self.clear_stretch(),
            player_braking: limits.braking,
            keep_right: limits.keep_right,
        }
    }

    /// The road that other cars keep out of at the start, and after a crash on a stage.
    fn clear_stretch(&self) -> Option<ClearStretch> {
        let limits = self.rules.limits();
        let is_starting = self.ticks_played() < SAFE_START_TICKS;
        if !is_starting && !limits.is_stalled {
            return None;
        }
        let player = self.player();
        let coasting = player.driver.preferred_velocity
            * self.settings.tick_length
            * f64::from(SAFE_START_TICKS);
        let start = if limits.is_stalled { player.distance } else { 0.0 };
        Some(ClearStretch {
            lane: limits.start_lane.unwrap_or(player.lane),
            stretch: player.rear()..start + coasting + PLAYER_LENGTH,
        })
    }

    fn add_random_cars_and_coins(&mut self, conditions: &Conditions) {
        let viewpoint = self.player().viewpoint();
        let ticks = self.ticks_played();
        let Self { rules, highway, rng, settings, .. } = self;
        match rules {
            Rules::Classic { cars, coins } => {
                cars.add_random_cars(
                    highway,
                    rng,
                    viewpoint,
                    settings.car_probability(),
                    conditions,
                );
                if conditions.tick >= 0 {
                    coins.add_random_coins(highway, viewpoint, settings.coin_probability(), ticks);
                }
            }
            // A stage's cars and coins are all laid out before the start.
            Rules::Tour(_) => {}
        }
    }

    fn reward_near_miss(&mut self, lane_before: usize, tick: i64) -> Option<Event> {
        let index = self.player_index();
        let player = &self.highway.lanes[self.player_lane][index];
        match &mut self.rules {
            Rules::Classic { .. } => None,
            Rules::Tour(tour) => tour.reward_near_miss(&self.highway, player, lane_before, tick),
        }
    }

    fn end_tick(&mut self, conditions: &Conditions) -> Option<Event> {
        let viewpoint = self.player().viewpoint();
        let ticks = self.ticks_played();
        match &mut self.rules {
            Rules::Classic { .. } => {
                self.remove_distant_cars();
                None
            }
            Rules::Tour(tour) => tour.end_tick(&mut self.highway, viewpoint, conditions, ticks),
        }
    }

    /// Whether the player's car stands still after a crash on a stage.
    pub(crate) fn is_stalled(&self) -> bool {
        self.rules.limits().is_stalled
    }

    pub(crate) fn process_keys_pressed(&mut self, keys: Keys) {
        let keys = if self.is_stalled() { Keys::NONE } else { keys };
        self.steer(keys);
        self.apply_pedals(keys);
    }

    fn steer(&mut self, keys: Keys) {
        for side in [Side::Left, Side::Right] {
            if keys.contains(Keys::toward(side))
                && let Some(lane) = side.of(self.player_lane, self.highway.lanes())
            {
                self.highway.change_lane(self.player_lane, self.player_index(), lane);
                self.player_lane = lane;
            }
        }
    }

    fn apply_pedals(&mut self, keys: Keys) {
        let index = self.player_index();
        let braking = self.braking();
        let (player, ahead) =
            self.highway.lanes[self.player_lane][index..].split_first_mut().expect("the player");
        let before = player.velocity;
        for (key, change) in [(Keys::RIGHT, 1.0), (Keys::LEFT, -braking)] {
            if keys.contains(key) {
                // Only the boost goes past the top velocity.
                player.velocity =
                    (player.velocity + change).clamp(0.0, TOP_VELOCITY.max(player.velocity));
            }
        }
        player.braking = keys.contains(Keys::LEFT);
        match &mut self.rules {
            Rules::Classic { .. } => {}
            Rules::Tour(tour) => tour.drive(player, before, ahead.first(), keys),
        }
    }

    /// Returns whether a crash ended the game.
    pub(super) fn check_for_crashes(&mut self, events: &mut Vec<Event>) -> bool {
        for pile in self.highway.remove_crashes() {
            if let Some(player) = pile.iter().find(|car| car.is_player()) {
                match &mut self.rules {
                    Rules::Classic { .. } => self.wreck = Some(player.clone()),
                    Rules::Tour(tour) => {
                        self.player_lane = tour.recover(&mut self.highway, player, &pile);
                    }
                }
            }
            events.push(Event::Crash(pile));
        }
        self.wreck.is_some()
    }

    /// Takes the coins that the player touched at any moment of the last `elapsed`.
    fn pick_up_coins(&mut self, elapsed: f64, events: &mut Vec<Event>) {
        let &Car { lane, distance, velocity, length, .. } = self.player();
        let touched = |coin: &mut Coin| {
            let gained = (velocity - coin.velocity) * elapsed;
            let swept = distance - length - gained.max(0.0)..distance - gained.min(0.0);
            coin.lane == lane && coin.is_within(&swept)
        };
        for coin in self.highway.coins.extract_if(.., touched) {
            self.score += u64::from(coin.score_bonus);
            self.seconds_won += coin.time_bonus;
            match &mut self.rules {
                Rules::Classic { .. } => {}
                Rules::Tour(tour) => tour.boost.add_coin(),
            }
            events.push(Event::CoinTaken(coin));
        }
    }

    fn remove_expired_coins(&mut self) {
        self.highway.coins.retain(|coin| coin.age < coin.lifetime);
    }

    fn remove_distant_cars(&mut self) {
        let kept = self
            .player()
            .viewpoint()
            .stretch(&(-Self::DROP_CARS_DISTANCE..Self::DROP_CARS_DISTANCE));
        self.highway.remove_cars_outside(&kept);
    }
}
