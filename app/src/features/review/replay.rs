//! Moves that someone made, each beside the better one.

use std::sync::Arc;

use hanoi::Review;
use hanoi::review::Judgement;

use crate::components::board::Scene;
use crate::components::playback::{Row, Timeline};
use crate::text::t;

pub struct Replay(pub Arc<Review>);

impl Replay {
    fn judge(&self, number: u128) -> Option<Judgement> {
        self.0.judge(number.try_into().ok()?)
    }
}

impl Timeline for Replay {
    fn length(&self) -> u128 {
        self.0.moves().len() as u128
    }

    fn looks_ahead(&self) -> bool {
        true
    }

    fn scene(&self, made: u128) -> Scene {
        let better = self.judge(made + 1).and_then(|next| next.better);
        Scene {
            hint: better.map(|step| (step.disk, step.action)),
            ..Scene::still(self.0.puzzle(), self.0.position_after(made as usize))
        }
    }

    fn caption(&self, made: u128) -> String {
        let Some(Judgement {
            disk,
            action,
            cost,
            better,
            ..
        }) = self.judge(made + 1)
        else {
            return match self.0.distance_after(made as usize) {
                0 => t!(review_solved).into(),
                left => t!(review_ends_early, left),
            };
        };
        let to = action.to;
        match better.map(|step| (step.disk, step.action.to)) {
            Some((same, better)) if same == disk => t!(review_better_tower, disk, to, better),
            Some((other, better)) => t!(review_better_disk, disk, to, other, better),
            None if cost > 0 => t!(review_after_solved, disk, to),
            None => t!(review_right_move, disk, to),
        }
    }

    fn row(&self, number: u128) -> Option<Row> {
        let Judgement {
            disk,
            action,
            cost,
            distance,
            ..
        } = self.judge(number)?;
        let remark = match cost {
            0 => t!(review_remark_good, left = distance),
            extra => t!(review_remark_detour, extra, left = distance),
        };
        Some(Row {
            disk,
            action,
            remark,
            is_marked: cost > 0,
        })
    }
}
