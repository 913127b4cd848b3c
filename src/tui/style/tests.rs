use super::*;
use crate::util::named::Named;
use crate::util::num::to_f64;

/// A kind of colour blindness, in Viénot, Brettel and Mollon's simulation on linear RGB.
#[derive(Clone, Copy)]
struct Eye {
    /// The shares of red and of green in the yellow that the eye sees for both.
    of_red: f64,
    of_green: f64,
    /// The share of the difference between red and green that goes to blue.
    to_blue: f64,
}

const PROTANOPIA: Eye = Eye { of_red: 0.112_38, of_green: 0.887_62, to_blue: 0.004_01 };
const DEUTERANOPIA: Eye = Eye { of_red: 0.292_75, of_green: 0.707_25, to_blue: -0.022_34 };

/// The colour in CIELAB, where a difference of 2 is just visible and one of 20 is obvious.
fn as_seen(color: Rgb, eye: Eye) -> [f64; 3] {
    let [red, green, blue] = color.0.map(|channel| (f64::from(channel) / 255.0).powf(2.2));
    let yellow = eye.of_red * red + eye.of_green * green;
    let blue = (blue + eye.to_blue * (red - green)).max(0.0);
    let [x, y, z] =
        [0.1899, 0.0722, 0.8728].map(|share| (share * blue + (1.0 - share) * yellow).cbrt());
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// The least difference between two colours that a player must tell apart.
fn least_difference(theme: &Theme) -> f64 {
    let Theme { player, rival, coin, road, good, warning, danger, accent, .. } = *theme;
    let mut pairs = vec![
        (player, rival),
        (player, coin),
        (player, road),
        (good, warning),
        (good, danger),
        (accent, danger),
    ];
    pairs.extend(theme.traffic.iter().flat_map(|&car| [(car, player), (car, coin), (car, road)]));
    let difference = |(one, other): (Rgb, Rgb), eye| {
        let squares =
            as_seen(one, eye).into_iter().zip(as_seen(other, eye)).map(|(a, b)| (a - b).powi(2));
        squares.sum::<f64>().sqrt()
    };
    pairs
        .into_iter()
        .flat_map(|pair| [PROTANOPIA, DEUTERANOPIA].map(|eye| difference(pair, eye)))
        .fold(f64::MAX, f64::min)
}

#[test]
fn the_colorblind_theme_keeps_things_apart_for_eyes_that_the_default_fails() {
    let [safe, default] =
        [ThemeName::Colorblind, ThemeName::Sunset].map(|name| least_difference(name.load()));
    assert!(safe >= 25.0 && default < 20.0, "{safe} and {default}");
}

#[test]
fn the_hours_blend_and_go_round() {
    for theme in ThemeName::all().into_iter().map(ThemeName::load) {
        let count = to_f64(theme.lightings.len());
        assert_eq!(theme.lighting(count + 1.0), theme.lightings[1]);
        assert_eq!(
            theme.lighting(0.5).far,
            theme.lightings[0].far.mix(theme.lightings[1].far, 0.5)
        );
    }
}
