//! Finds what a linear step leaves unchanged, by generalised conjugate residuals.
//!
//! Merely repeating the step would take one pass for each time that a car slides back,
//! and on an oily track that is thousands.

/// The length of a remaining change that is only rounding.
const SETTLED: f64 = 1e-14;
const MAX_DIRECTIONS: usize = 60;
const MAX_RESTARTS: usize = 6;

/// A direction that has been tried, with its effect on the remaining change.
struct Tried {
    direction: Vec<f64>,
    effect: Vec<f64>,
}

/// `step` must be linear: what is constant has to be among the values, and be left alone.
pub fn fixed_point(values: &mut Vec<f64>, mut step: impl FnMut(&mut Vec<f64>)) {
    // Where nothing recurs, this is the whole answer.
    step(values);
    let mut change_of = |before: &Vec<f64>| {
        let mut change = before.clone();
        step(&mut change);
        add(&mut change, -1.0, before);
        change
    };
    for _ in 0..MAX_RESTARTS {
        let mut rest = change_of(values);
        let mut tried: Vec<Tried> = Vec::new();
        while dot(&rest, &rest).sqrt() > SETTLED && tried.len() < MAX_DIRECTIONS {
            let mut direction = rest.clone();
            let mut effect = change_of(&rest);
            for earlier in &tried {
                let overlap = dot(&effect, &earlier.effect);
                add(&mut direction, -overlap, &earlier.direction);
                add(&mut effect, -overlap, &earlier.effect);
            }
            let length = dot(&effect, &effect).sqrt();
            if !length.is_normal() {
                return;
            }
            direction.iter_mut().chain(&mut effect).for_each(|value| *value /= length);
            let amount = -dot(&rest, &effect);
            add(values, amount, &direction);
            add(&mut rest, amount, &effect);
            tried.push(Tried { direction, effect });
        }
        if tried.len() < MAX_DIRECTIONS {
            return;
        }
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    // Eight sums side by side, which the processor can do at once.
    let (ones, one_rest) = one.as_chunks::<8>();
    let (others, other_rest) = other.as_chunks::<8>();
    let mut sums = [0.0; 8];
    for (one, other) in ones.iter().zip(others) {
        sums = std::array::from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    one_rest.iter().zip(other_rest).map(|(one, other)| one * other).chain(sums).sum()
}

fn add(sum: &mut [f64], factor: f64, term: &[f64]) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum += factor * term;
    }
}
