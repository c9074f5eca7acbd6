//! A game as the class is shown it. No move is judged, so it shames nobody and tells no minimum.

use std::sync::Arc;

use hanoi::{Judgement, Review};

use crate::components::board::Scene;
use crate::components::playback::Timeline;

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
                format!("Disk {disk} goes from {} to {}.", action.from, action.to)
            }
            None => "This is the start.".into(),
        }
    }
}
