//! A game as the class is shown it. No move is judged, so it shames nobody and tells no minimum.

use std::sync::Arc;

use hanoi::Review;
use hanoi::review::Judgement;

use crate::components::board::Scene;
use crate::components::playback::Timeline;
use crate::text::t;

pub struct Retelling(pub Arc<Review>);

impl Timeline for Retelling {
    fn length(&self) -> u128 {
        self.0.moves().len() as u128
    }

    fn scene(&self, made: u128) -> Scene {
        Scene::still(self.0.puzzle(), self.0.position_after(made as usize))
    }

    fn caption(&self, made: u128) -> String {
        match self.0.judge(made as usize) {
            Some(Judgement { disk, action, .. }) => {
                t!(
                    teacher_replay_move,
                    disk,
                    from = action.from,
                    to = action.to
                )
            }
            None => t!(teacher_replay_start).into(),
        }
    }
}
