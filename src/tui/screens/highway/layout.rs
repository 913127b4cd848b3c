//! Shares the rows out among the parts of the highway.

use ratatui::layout::{Layout, Rect};

/// How the lanes share the road's rows.
#[derive(Debug, Clone, Copy)]
pub struct Lanes {
    pub count: u16,
    /// The rows of one lane.
    pub rows: u16,
    /// Whether a row of marks lies between two lanes.
    pub marks: bool,
}

impl Lanes {
    /// With a row for each roadside.
    fn height(self) -> u16 {
        2 + self.count * self.pitch() - u16::from(self.marks)
    }

    pub fn pitch(self) -> u16 {
        self.rows + u16::from(self.marks)
    }
}

pub struct Areas {
    pub status: Rect,
    pub sky: Rect,
    pub road: Rect,
    pub radar: Rect,
    pub log: Rect,
    pub lanes: Lanes,
}

impl Areas {
    /// Takes the richest layout that fits.
    pub fn new(area: Rect, count: u16) -> Self {
        let half = count.div_ceil(2);
        // A lane's rows, its marks, and the least rows of the radar, the log and the sky.
        let large = [
            (7, true, count, 3, 10),
            (5, true, count, 3, 8),
            (4, true, count, 2, 4),
            (3, true, half, 1, 0),
        ];
        let small = [
            (3, true, count, 2, 4),
            (2, true, half, 1, 0),
            (2, true, half, 0, 0),
            (1, true, half, 0, 0),
            (1, false, half, 0, 0),
            (1, false, 0, 0, 0),
        ];
        let fitted = |(rows, marks, radar, log, sky): (u16, bool, u16, u16, u16)| {
            let lanes = Lanes { count, rows, marks };
            let spare = area.height.checked_sub(1 + sky + lanes.height() + radar + log)?;
            let more_log = if log > 0 { (spare / 5).min(3) } else { 0 };
            let rows = [1, sky + spare - more_log, lanes.height(), radar, log + more_log];
            let [status, sky, road, radar, log] = area.layout(&Layout::vertical(rows));
            Some(Self { status, sky, road, radar, log, lanes })
        };
        let mut options = large.into_iter().filter(|_| area.width >= 120).chain(small);
        options.find_map(fitted).expect("the last option fits the screen's least size")
    }
}
