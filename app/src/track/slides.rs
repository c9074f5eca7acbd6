//! A figure whose every step was worked out by the server.

use hanoi::{Position, Puzzle};
use serde::{Deserialize, Serialize};

use super::Track;
use crate::board::Scene;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slide {
    /// A tower letter for each disk.
    pub position: String,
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

impl Track for Slides {
    fn length(&self) -> u128 {
        self.slides.len() as u128 - 1
    }

    fn scene(&self, made: u128) -> Scene {
        let position = Position::from_letters(&self.slides[made as usize].position);
        Scene::still(&self.puzzle, position.unwrap_or(*self.puzzle.start()))
    }

    fn caption(&self, made: u128) -> String {
        self.slides[made as usize].caption.clone()
    }
}
