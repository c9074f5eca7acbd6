//! A figure whose every step was worked out by the server.

use hanoi::{Position, Puzzle};
use serde::{Deserialize, Serialize};

use crate::components::board::Scene;
use crate::components::playback::Timeline;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slide {
    pub position: Position,
    pub caption: String,
    /// What is written beside the board.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub text: String,
    pub depth: usize,
    pub is_current: bool,
}

pub struct Slides {
    pub puzzle: Puzzle,
    pub slides: Vec<Slide>,
}

impl Timeline for Slides {
    fn length(&self) -> u128 {
        self.slides.len() as u128 - 1
    }

    fn scene(&self, made: u128) -> Scene {
        Scene::still(&self.puzzle, self.slides[made as usize].position)
    }

    fn caption(&self, made: u128) -> String {
        self.slides[made as usize].caption.clone()
    }
}
