//! Carries out a player's commands. Times are milliseconds on any clock that never goes back.

mod help;
mod switch;

use hanoi::{IllegalMove, Move, Position, Puzzle, Score, Solver, Step, Tower};

use super::message::{Message, Tone};
use super::{Win, coach, message};
use crate::components::board::Scene;
use crate::components::board::input::{Command, Hand, Intent, Outcome};
use crate::components::playback::{Pace, Speed};
use crate::storage::Attempt;
pub use switch::Offer;

/// How much the game tells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Help {
    pub is_coached: bool,
    pub hides_minimum: bool,
}

#[derive(Clone, Debug)]
pub struct Session {
    pub help: Help,
    pub offer: Option<Offer>,
    attempt: Attempt,
    solver: Solver,
    minimum: u128,
    hand: Hand,
    hint: Option<Step>,
    /// Where the coach last gave the first stage of a hint.
    aimed_at: Option<Position>,
    refused: Option<(Tower, u32)>,
    auto: Option<Pace>,
    message: Message,
    /// When the clock was last read, once it has started.
    clock_read: Option<u64>,
    hidden: bool,
}

impl Session {
    pub fn new(puzzle: Puzzle, solver: Solver) -> Self {
        let attempt = Attempt::new(puzzle);
        Self {
            minimum: solver.distance(puzzle.start()),
            message: Message {
                text: message::welcome(&attempt.game),
                ..Message::default()
            },
            clock_read: None,
            attempt,
            offer: None,
            solver,
            hand: Hand::default(),
            help: Help::default(),
            hint: None,
            aimed_at: None,
            refused: None,
            auto: None,
            hidden: false,
        }
    }

    pub fn act(&mut self, command: Command, now: u64) {
        self.read_clock(now);
        match command {
            Command::Hand(intent) => self.use_hand(intent, now),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Restart => self.restart(false),
            // Only `SavedGames` has a game to bring back.
            Command::BringBack => {}
            Command::Hint => self.show_hint(),
            Command::Step => self.step(now),
            Command::ToggleAutoSolve => self.toggle_auto(now),
        }
    }

    /// Says that another puzzle is on its way.
    pub fn wait(&mut self) {
        self.settle();
        self.say(Tone::Plain, "Getting the puzzle ready…".into());
    }

    /// Lets time pass: the clock moves, and Auto Solve makes the moves that are due.
    pub fn tick(&mut self, speed: Speed, now: u64) {
        self.read_clock(now);
        for _ in 0..self.auto.as_mut().map_or(0, |pace| pace.due(speed, now)) {
            if self.play_best(now).is_none() || self.is_solved() {
                self.auto = None;
                break;
            }
        }
    }

    pub fn set_hidden(&mut self, hidden: bool, now: u64) {
        self.read_clock(now);
        self.hidden = hidden;
    }

    pub fn read_clock(&mut self, now: u64) {
        let running = self.is_clock_running();
        if let Some(read) = &mut self.clock_read {
            let passed = if running {
                now.saturating_sub(*read)
            } else {
                0
            };
            self.attempt.millis = self.attempt.millis.saturating_add(passed);
            *read = now;
        }
    }

    /// Says how the win compares with `best`, the best before it.
    pub fn compare_win(&mut self, best: Option<Score>) {
        if let Some(win) = self.win() {
            self.message.text += &format!(" {}", win.against_best(best));
        }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.attempt.game.puzzle()
    }

    pub fn position(&self) -> &Position {
        self.attempt.game.position()
    }

    pub fn minimum(&self) -> u128 {
        self.minimum
    }

    pub fn message(&self) -> &Message {
        &self.message
    }

    pub fn cursor(&self) -> Tower {
        self.hand.cursor()
    }

    pub fn is_solved(&self) -> bool {
        self.attempt.game.is_solved()
    }

    pub fn is_auto_solving(&self) -> bool {
        self.auto.is_some()
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock_read.is_some() && !self.hidden && !self.is_solved()
    }

    /// Whether `command` would have any effect, beyond a message that it cannot be done.
    pub fn can(&self, command: Command) -> bool {
        let game = &self.attempt.game;
        match command {
            Command::Undo => !game.moves().is_empty() || self.brings_back(command),
            Command::Redo => !game.undone().is_empty(),
            Command::BringBack => self.brings_back(command),
            Command::Restart => true,
            _ => !self.is_solved(),
        }
    }

    pub fn win(&self) -> Option<Win> {
        self.is_solved().then(|| Win {
            score: self.attempt.score(),
            minimum: Some(self.minimum).filter(|_| !self.help.hides_minimum),
            assisted: self.attempt.assisted,
            hinted: self.attempt.hinted,
        })
    }

    pub fn scene(&self) -> Scene {
        let position = self.attempt.game.position();
        Scene {
            held: self.hand.held(self.puzzle().rules(), position),
            refused: self.refused,
            hint: self.hint.map(|step| (step.disk, step.action)),
            ..Scene::still(self.puzzle(), *position)
        }
    }

    fn use_hand(&mut self, intent: Intent, now: u64) {
        let only_points = matches!(intent, Intent::PointAt(_) | Intent::Left | Intent::Right);
        if self.is_solved() && !only_points {
            return;
        }
        let game = &self.attempt.game;
        match (self.hand).act(intent, game.puzzle().rules(), game.position()) {
            Outcome::Nothing if intent == Intent::Cancel && self.is_auto_solving() => {
                self.toggle_auto(now);
            }
            Outcome::Nothing => {}
            Outcome::Lifted => {
                self.clock_read.get_or_insert(now);
                (self.auto, self.refused) = (None, None);
                let text = self.scene().held.as_ref().map(message::lifted);
                self.say(Tone::Plain, text.unwrap_or_default());
            }
            Outcome::PutBack(disk, tower) => {
                self.say(Tone::Plain, format!("Disk {disk} is back on {tower}."));
            }
            Outcome::Refused(tower, why) => self.refuse(tower, why),
            Outcome::Proposed(action) => self.play(action),
        }
    }

    fn play(&mut self, action: Move) {
        let before = *self.position();
        let news = match self.attempt.game.play(action) {
            Ok(disk) => message::moved(disk, action),
            Err(why) => return self.refuse(action.to, why),
        };
        if !self.help.is_coached {
            return self.after_move(news);
        }
        // The coach saying nothing shows that a move was right, so that counts as a hint.
        self.attempt.hinted = true;
        self.after_move(news.clone());
        let [before, after] = [&before, self.position()].map(|at| self.solver.distance(at));
        if let Some(remark) = coach::remark(before, after) {
            self.say(Tone::Refusal, format!("{remark} {news}"));
        }
    }

    fn undo(&mut self) {
        self.settle();
        let text = match self.attempt.game.undo() {
            Some((disk, action)) => format!("Undone. Disk {disk} is back on {}.", action.from),
            None => "There is no move to undo.".into(),
        };
        self.say(Tone::Plain, text);
    }

    fn redo(&mut self) {
        match self.attempt.game.redo() {
            Some((disk, action)) => self.after_move(message::moved(disk, action)),
            None if self.is_solved() => {}
            None => {
                self.settle();
                self.say(Tone::Plain, "There is no move to redo.".into());
            }
        }
    }

    fn after_move(&mut self, news: String) {
        self.settle();
        if let Some(win) = self.win() {
            let text = format!("{} {}", win.headline(), win.against_minimum());
            self.say(Tone::Cheer, text);
        } else if let Some(text) = message::wrong_tower(&self.attempt.game) {
            self.say(Tone::Advice, text);
        } else {
            self.say(Tone::Plain, news);
        }
    }

    fn refuse(&mut self, tower: Tower, why: IllegalMove) {
        let count = self.refused.map_or(0, |(_, count)| count.wrapping_add(1));
        (self.auto, self.refused) = (None, Some((tower, count)));
        self.say(Tone::Refusal, why.to_string());
    }

    /// Puts down any held disk, stops Auto Solve, and clears the hint and the refusal.
    fn settle(&mut self) {
        self.hand.open();
        (self.auto, self.hint, self.refused) = (None, None, None);
    }

    fn say(&mut self, tone: Tone, text: String) {
        let serial = self.message.serial.wrapping_add(1);
        self.message = Message { text, tone, serial };
    }
}
