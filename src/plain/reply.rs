//! The state of a highway game as plain mode prints it: in lines, or as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::highway::tour::{Corner, Medal, Stage};
use crate::highway::{Car, CarGame, Coin, GameOver, Kind, RunResult, Side};
use crate::messages;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Lines,
    Json,
}

impl Format {
    /// `verdict` is who won, at the end of a challenge.
    pub fn reply(
        self,
        game: &CarGame,
        verdict: Option<String>,
        output: &mut impl Write,
    ) -> io::Result<()> {
        if self == Self::Json {
            let mut state = state(game);
            if let Some(verdict) = verdict {
                state["verdict"] = verdict.into();
            }
            writeln!(output, "{state}")?;
        } else {
            writeln!(output, "{game}")?;
            for line in messages::ending(game).into_iter().chain(verdict).chain([String::new()]) {
                writeln!(output, "{line}")?;
            }
        }
        output.flush()
    }
}

fn state(game: &CarGame) -> Value {
    let road = game.highway();
    let mut state = json!({
        "tick": game.tick_number(),
        "time_left": game.time_left(),
        "score": game.score(),
        "lanes": road.lanes(),
        "player": car(game.player()),
        "cars": road.cars().filter(|car| !car.is_player()).map(car).collect::<Value>(),
        "coins": road.coins().map(coin).collect::<Value>(),
        "result": game.game_over().map(|reason| match reason {
            GameOver::Crashed => "crashed",
            GameOver::TimeUp => "time_up",
            GameOver::Finished => "finished",
        }),
    });
    if let Some(tour) = game.tour() {
        let fields = [
            ("time", json!(game.time().seconds())),
            ("finish", json!(tour.stage.length)),
            ("boost", json!(tour.boost.ticks)),
            ("near_misses", json!(tour.near_misses.count)),
            ("corners", tour.stage.corners.0.iter().map(corner).collect()),
            ("slip", json!(tour.slip.amount)),
            ("crashes", json!(tour.crashes)),
            ("medal", json!(game.medal().map(Medal::name))),
        ];
        for (name, value) in fields {
            state[name] = value;
        }
        // Only the last reply has these, since the rivals take a while to simulate.
        if game.is_game_over() {
            state["place"] = json!(place(&tour.stage, game.result()));
            for medal in Medal::ALL {
                state["medal_times"][medal.name()] = tour.stage.time_for(medal).seconds().into();
            }
        }
    }
    state
}

/// The place among the stage's rivals, from 1. `None` if the finish was not reached.
fn place(stage: &Stage, result: RunResult) -> Option<usize> {
    let RunResult::Time(time) = result else { return None };
    Some(1 + stage.rivals().iter().filter(|rival| rival.time < time).count())
}

fn car(car: &Car) -> Value {
    json!({
        "id": car.id(),
        "kind": match car.kind { Kind::Car => "car", Kind::Lorry => "lorry", Kind::Works => "works" },
        "lane": car.lane(),
        "distance": car.distance(),
        "velocity": car.velocity(),
        "length": car.length(),
        "indicator": car.indicator().map(|side| if side == Side::Left { "up" } else { "down" }),
    })
}

fn corner(corner: &Corner) -> Value {
    json!({ "from": corner.from, "to": corner.to, "side": corner.side.name(), "limit": corner.limit })
}

fn coin(coin: &Coin) -> Value {
    json!({
        "id": coin.id(),
        "lane": coin.lane(),
        "distance": coin.distance(),
        "velocity": coin.velocity(),
        "score_bonus": coin.score_bonus(),
        "time_bonus": coin.time_bonus(),
        "ticks_left": coin.lifetime() - coin.age(),
    })
}
