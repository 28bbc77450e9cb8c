//! The pieces of a board, for the site's scripts to put together as a move is played.
//!
//! The scripts know no geometry and no colours, so a live board looks like a printed one.

use serde_json::{Map, Value, json};
use svg::Node;

use super::counts::MOST_DOTS;
use super::layout::{PITCH, RADIUS, WIDTH};
use super::table::{BAND_SIZE, STOCK_X};
use super::trace::{BADGE, BADGE_SIZE, RING_DASHES, RING_WIDTH, TRAIL_WIDTH};
use super::{Artist, pen, sheet};
use crate::rules::{Direction, Hole, Side, Variant};
use crate::story::view::{Counts, View};

impl Artist<'_> {
    /// The `Kit` of `templates/scripts/types.d.ts`.
    pub(crate) fn kit(&self, view: View, variant: Variant) -> Value {
        let canvas = self.canvas(view, variant);
        let layout = canvas.layout;
        let mut blank = sheet(WIDTH, layout.height());
        let trail = pen::element("g", [("class", "trail".into())]);
        [canvas.board(), vec![trail], canvas.holes()]
            .concat()
            .into_iter()
            .for_each(|element| blank.append(element));
        let piece = |hole: Hole| {
            layout.shows(hole).then(|| {
                let onward = Direction::BOTH
                    .map(|direction| hole.next(direction))
                    .into_iter()
                    .chain(hole.facing());
                let stretch = |to: Hole| (to.cell().to_string(), json!(canvas.stretch(hole, to)));
                json!({
                    "at": layout.centre(hole),
                    "square": layout.is_square(hole),
                    "to": onward.filter(|&to| layout.shows(to)).map(stretch).collect::<Map<_, _>>(),
                    "entry": hole.is_kichwa().then(|| canvas.entry(hole)),
                })
            })
        };
        let side = |side: Side| json!({"band": layout.band(side), "turn": canvas.turn_sign(side), "plate": canvas.hand_plate(side), "wall": canvas.wall(side)});
        // Shapes that are the same at every hole are given once, as they lie at this one.
        let model = Hole::house(Side::South);
        let shapes =
            |radius| [false, true].map(|square| pen::outline(layout.centre(model), radius, square));
        json!({
            "svg": blank.to_string(),
            "size": [WIDTH, layout.height(), PITCH],
            "colors": canvas.palette,
            "holes": Hole::all().map(piece).collect::<Vec<_>>(),
            "sides": Side::BOTH.map(side),
            "model": {
                "at": layout.centre(model),
                "hollow": shapes(RADIUS),
                "ring": shapes(RADIUS + 2),
                "badge": canvas.corner(model, (1, -1)),
                "padlock": canvas.padlock(model),
                "cross": canvas.cross(model),
            },
            "heaps": (0..=MOST_DOTS).map(|seeds| view.seeds.heap(seeds)).collect::<Vec<_>>(),
            "numbered": view.seeds != Counts::Dots,
            "stock": (view.stock && variant == Variant::Zanzibar).then_some(STOCK_X),
            "dashes": RING_DASHES,
            "sizes": {
                "count": view.seeds.font_size(), "dot": view.seeds.dot_size().round(), "band": BAND_SIZE,
                "trail": TRAIL_WIDTH, "ring": RING_WIDTH, "badge": BADGE, "change": BADGE_SIZE,
            },
        })
    }
}
