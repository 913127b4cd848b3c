//! Reads the review's sentences back, and checks each figure and claim by playing the race.

use std::collections::{BTreeSet, HashMap};
use std::mem::discriminant;

use super::reasons;
use crate::dice::explain::Explanation;
use crate::dice::rally::{self, CarRules, MAX_SHIFTS, Part, generate_track};
use crate::dice::solver::Solver;
use crate::dice::{
    Answer, Contest, Game, MISTAKE, Move, Position, Question, QuestionKind, RaceEvent, Roll, Rolls,
    Rules, Seat, Standing, Step,
};
use crate::rival::Rival;
use crate::util::named::Named;
use crate::util::num::{mean, round};
use crate::util::rng::Generator;

const FINISH: u32 = 36;

fn numbers(text: &str) -> Vec<i32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

fn whole(share: f64) -> i32 {
    round(100.0 * share)
}

/// A solved track, on which any position can be set up.
struct Table {
    rules: Rules,
    solver: Solver,
}

/// One play, as the race itself plays it.
struct Played {
    roll: u32,
    face: u32,
    events: Vec<RaceEvent>,
    standing: Standing,
    chance: f64,
}

impl Table {
    fn contest(&self, position: Position) -> Contest {
        let game = Game::new(self.rules.clone(), position, Rolls::per_car(0));
        Contest::new(game, self.solver.clone())
    }

    /// Seat one's chance when this seat is about to move.
    fn chance(&self, standing: Standing, seat: Seat) -> f64 {
        match self.rules.track().outcome(standing.positions) {
            Some(_) => f64::from(standing.positions[Seat::One] >= FINISH),
            None => self
                .solver
                .first_cars_chance(Position { standing, question: Question::of_move(seat) }),
        }
    }

    /// Every way to play a roll, with seat one's chance after it.
    fn plays(&self, standing: Standing, seat: Seat, roll: Roll) -> Vec<Played> {
        let position =
            Position { standing, question: Question { seat, kind: QuestionKind::Face(roll) } };
        let start = Game::new(self.rules.clone(), position, Rolls::per_car(0));
        let play = |answer: Answer| {
            let mut game = start.clone();
            game.play(answer);
            Played {
                roll: roll.face,
                face: answer.number(),
                events: game.events().to_vec(),
                standing: game.standing(),
                chance: self.chance(game.standing(), seat.other()),
            }
        };
        start.answers().into_iter().map(play).collect()
    }

    fn play(&self, standing: Standing, roll: Roll, face: u32) -> Played {
        self.plays(standing, Seat::One, roll)
            .into_iter()
            .find(|played| played.face == face)
            .unwrap()
    }

    /// What this seat does with each side of the die: the rival by habit, and the player at best.
    fn turn(&self, standing: Standing, seat: Seat) -> Vec<Played> {
        let answer = |kind| {
            let position = Position { standing, question: Question { seat, kind } };
            let best = || self.solver.advice(position).unwrap().best();
            self.solver.computers_answer(position).unwrap_or_else(best).number()
        };
        let choice = Move::ALL[answer(QuestionKind::Move) as usize - 1];
        let play = |roll: Roll| {
            let face = if standing.shifts[seat] > 0 {
                answer(QuestionKind::Face(roll))
            } else {
                roll.face
            };
            self.plays(standing, seat, roll).into_iter().find(|played| played.face == face).unwrap()
        };
        self.rules.rolls(seat, choice).map(play).collect()
    }

    fn best_play(&self, standing: Standing, roll: Roll) -> Played {
        let plays = self.plays(standing, Seat::One, roll).into_iter();
        plays
            .reduce(|best, next| if next.chance > best.chance + 1e-11 { next } else { best })
            .unwrap()
    }

    fn check(&self, position: Position, explanation: &Explanation) {
        let text = reasons::why(explanation, &self.rules, "Regina");
        let sentences: Vec<_> = text.split_inclusive(". ").collect();
        let standing = position.standing;
        let plays = match (explanation.better, explanation.worse, position.question.roll()) {
            (Answer::Move(better), Answer::Move(worse), _) => {
                self.check_moves(standing, [better, worse], &sentences)
            }
            (better, worse, Some(roll)) => {
                let [better, worse] =
                    [better, worse].map(|answer| self.play(standing, roll, answer.number()));
                assert!(better.chance > worse.chance, "{text}");
                self.check_faces(standing, [&better, &worse], &sentences);
                [vec![better], vec![worse]]
            }
            _ => unreachable!(),
        };
        if text.contains("perfect rival") {
            let advice = self.solver.against_regina().unwrap().advice(position).unwrap();
            assert!(advice.error(explanation.worse) < advice.error(explanation.better), "{text}");
        } else if let Some(insight) = sentences.get(2) {
            assert!(self.is_insight_true(&plays, insight), "{position:?}: {text}");
        }
    }

    /// Returns the plays of the better move, and of the worse.
    fn check_moves(
        &self,
        standing: Standing,
        moves: [Move; 2],
        sentences: &[&str],
    ) -> [Vec<Played>; 2] {
        let start = format!(", {} ", super::move_name(moves[0]));
        let (rolls, first) = sentences[0].split_once(&start).unwrap();
        let is_named = |roll: &Roll| numbers(rolls).contains(&roll.face.cast_signed());
        let [better, worse] =
            [(moves[0], first), (moves[1], sentences[1])].map(|(choice, clause)| {
                let rolls = self.rules.rolls(Seat::One, choice).filter(is_named);
                let plays: Vec<_> = rolls.map(|roll| self.best_play(standing, roll)).collect();
                let (results, chance) = clause.split_once(':').unwrap();
                let (results, shifts) = results.split_once(" (using").unwrap_or((results, ""));
                check_results(&plays.iter().collect::<Vec<_>>(), results);
                assert_eq!(
                    numbers(chance),
                    [whole(mean(plays.iter().map(|play| play.chance)))],
                    "{sentences:?}"
                );
                let needs_shift = |play: &Played| {
                    shifts == " a shift)" || numbers(shifts).contains(&play.roll.cast_signed())
                };
                assert!(
                    plays.iter().all(|play| (play.face != play.roll) == needs_shift(play)),
                    "{sentences:?}"
                );
                plays
            });
        assert!(
            better.iter().zip(&worse).all(|(better, worse)| better.chance > worse.chance - 1e-9)
        );
        [better, worse]
    }

    fn check_faces(&self, before: Standing, plays: [&Played; 2], sentences: &[&str]) {
        let kept = plays.into_iter().find(|play| play.face == play.roll);
        let Some(kept) = kept.filter(|_| !sentences[0].contains(':')) else {
            for (play, sentence) in plays.into_iter().zip(sentences) {
                let verb = if play.face == play.roll { "Keeping the" } else { "Shifting to" };
                let claims = sentence.strip_prefix(&format!("{verb} {}", play.face)).unwrap();
                let (result, chance) = claims.split_once(':').unwrap();
                check_results(&[play], result);
                assert_eq!(numbers(chance), [whole(play.chance)]);
            }
            return;
        };
        let shifted = plays.into_iter().find(|play| play.face != play.roll).unwrap();
        check_results(
            &[kept],
            sentences[0].strip_prefix(&format!("Keeping the {}", kept.face)).unwrap(),
        );
        let (result, figures) = sentences[1].split_once(", which").unwrap_or((sentences[1], ""));
        check_results(
            &[shifted],
            result.strip_prefix(&format!("Shifting to {}", shifted.face)).unwrap(),
        );
        if shifted.standing.positions[Seat::One] >= FINISH {
            return;
        }
        let mut refunded = shifted.standing;
        refunded.shifts[Seat::One] =
            MAX_SHIFTS.min(refunded.shifts[Seat::One] + 1).max(before.shifts[Seat::One]);
        let if_free = self.chance(refunded, Seat::Two);
        let gain = whole(if_free - kept.chance);
        let cost = whole(if_free - shifted.chance);
        let expected = match (gain, cost) {
            (0, _) => vec![cost],
            (1.., 0) => vec![gain],
            _ => vec![gain.abs(), cost],
        };
        assert_eq!(numbers(figures), expected, "{sentences:?}");
        assert_eq!(figures.contains("worse"), gain < 0, "{sentences:?}");
        let favours_shift = figures.contains("only") || figures.contains("worth nothing");
        assert_eq!(favours_shift, shifted.chance > kept.chance, "{sentences:?}");
    }

    /// `plays` has those of the better answer first.
    fn is_insight_true(&self, plays: &[Vec<Played>; 2], sentence: &str) -> bool {
        let [better, worse] = plays;
        let figures =
            numbers(&sentence.replace("any roll", "6 of the 6 rolls").replace("never", "0"));
        let is_about_finish = sentence.contains("finish");
        let threats = |played: &Played| {
            let replies = self.turn(played.standing, Seat::Two).into_iter();
            let finishes = |reply: &Played| reply.standing.positions[Seat::Two] >= FINISH;
            replies.filter(if is_about_finish { finishes } else { has_shunt }).count()
        };
        let spot = |played: &Played| (!is_about_finish).then_some(spot_of(played));
        if sentence.contains("would") {
            let told =
                |played| spot(played).into_iter().chain([threats(played).try_into().unwrap(), 6]);
            worse.iter().any(|played| told(played).eq(figures.clone()))
        } else if sentence.contains("and so") {
            better.iter().any(|played| {
                threats(played) == 0
                    && spot(played) == figures.last().copied().filter(|_| !is_about_finish)
            })
        } else {
            let is_told = |told: &[i32]| {
                let mut on_spot =
                    plays.iter().flatten().filter(|played| spot_of(played) == told[0]);
                on_spot.any(|played| self.next_round(played, sentence) == told[1])
            };
            figures.len() == 4 && figures.chunks(2).all(is_told)
        }
    }

    /// The figure that the sentence gives for the round after this play.
    fn next_round(&self, played: &Played, sentence: &str) -> i32 {
        let is_rivals = sentence.starts_with("With you on");
        let value = |turn: &Played| {
            let seat = if is_rivals { Seat::Two } else { Seat::One };
            let has = |is_kind: fn(Step) -> bool| {
                turn.events.iter().any(|event| event.seat == seat && is_kind(event.step))
            };
            let claims = [
                ("finishes", spot_of(turn) >= FINISH.cast_signed()),
                ("shunt", has_shunt(turn)),
                ("earns", has(Step::gains_shift)),
                ("ramp", has(Step::is_ramp)),
                ("oil", has(Step::is_oil)),
                ("costs", has(Step::spends_shift)),
            ];
            match claims.into_iter().find(|(word, _)| sentence.contains(word)) {
                Some((_, is_true)) => f64::from(is_true),
                None => f64::from(spot_of(turn).min(FINISH.cast_signed())) / 100.0,
            }
        };
        let after_reply = |reply: Played| {
            if is_rivals {
                value(&reply)
            } else if reply.standing.positions[Seat::Two] >= FINISH {
                value(&Played { events: Vec::new(), ..reply })
            } else {
                mean(self.turn(reply.standing, Seat::One).iter().map(value))
            }
        };
        // The nudge rounds an exact half up, whatever the order of the sum.
        whole(mean(self.turn(played.standing, Seat::Two).into_iter().map(after_reply)) + 1e-12)
    }
}

fn spot_of(played: &Played) -> i32 {
    played.standing.positions[Seat::One].cast_signed()
}

fn has_shunt(played: &Played) -> bool {
    played.events.iter().any(|event| matches!(event.step, Step::Shunted { .. }))
}

/// The text names the spots of these plays and no others, and all that happens on the way.
fn check_results(plays: &[&Played], text: &str) {
    let end = |play: &Played| play.standing.positions[Seat::One];
    let ends = plays.iter().map(|play| end(play)).filter(|&end| end < FINISH).map(u32::cast_signed);
    assert_eq!(BTreeSet::from_iter(numbers(text)), ends.collect(), "{text}");
    let has = |is_kind: fn(Step) -> bool| {
        let unfinished = plays.iter().filter(|play| end(play) < FINISH);
        unfinished
            .flat_map(|play| &play.events)
            .any(|event| event.seat == Seat::One && is_kind(event.step))
    };
    for (words, is_true) in [
        ("finish", plays.iter().any(|play| end(play) >= FINISH)),
        ("shunts Regina", plays.iter().any(|play| has_shunt(play))),
        ("ramp", has(|step| matches!(step, Step::Jump { from, to } if from < to))),
        ("oil", has(|step| matches!(step, Step::Jump { from, to } if from > to))),
        ("leaves you", has(|step| matches!(step, Step::Drive { from, to, .. } if from == to))),
        ("earns a shift", has(Step::gains_shift)),
    ] {
        assert_eq!(text.contains(words), is_true, "{words:?} in {text:?}");
    }
}

fn any_position(rng: &mut Generator) -> Position {
    let own = rng.below(FINISH);
    let near = (own + rng.below(21)).saturating_sub(10).min(FINISH - 1);
    let standing = Standing { positions: [own, near], shifts: [rng.index(4), rng.index(4)] };
    let roll = Roll { choice: rng.pick(&Move::ALL), face: rng.int_in(1..=6) };
    let has_rolled = standing.shifts[Seat::One] > 0 && rng.below(2) == 0;
    let kind = if has_rolled { QuestionKind::Face(roll) } else { QuestionKind::Move };
    Position { standing, question: Question { seat: Seat::One, kind } }
}

#[test]
fn every_figure_and_claim_in_a_reason_is_true() {
    let mut rng = Generator::new(1);
    let mut checked = 0;
    let mut insights = HashMap::new();
    for (seed, rival) in (0..).zip(Rival::all()) {
        let mut rules = rally::Rules::plain(generate_track(seed));
        if seed == 2 {
            let car = |ids: &[&str]| CarRules::with(&Part::from_ids(ids).unwrap());
            rules.cars = [
                car(&["nitro", "loaded", "gearbox", "tyres"]),
                car(&["bullbar", "overdrive", "bumper"]),
            ];
        }
        let rules = Rules::Rally(rules);
        let table = Table { solver: Solver::new(&rules, Some(rival)).unwrap(), rules };
        for _ in 0..2000 {
            let position = any_position(&mut rng);
            let contest = table.contest(position);
            let explanation =
                Explanation::new(&contest, rng.pick(&contest.game.answers())).unwrap();
            if explanation.margin() >= MISTAKE {
                table.check(position, &explanation);
                let headline = reasons::headline(&explanation);
                let figure = numbers(headline.split('"').nth(2).unwrap());
                let shown = |answer| whole(explanation.advice.chances(answer).win());
                let margin = match reasons::decimals(&explanation.advice) {
                    0 => shown(explanation.better) - shown(explanation.worse),
                    _ => whole(explanation.margin()),
                };
                assert!(figure.iter().all(|&points| points == margin), "{headline}");
                checked += 1;
                *insights.entry(explanation.insight.as_ref().map(discriminant)).or_insert(0) += 1;
            }
        }
    }
    assert!(checked > 6000, "{checked} reasons");
    // Five kinds of insight, and none.
    assert!(insights.len() == 6 && insights.values().all(|&count| count >= 10), "{insights:?}");
}
