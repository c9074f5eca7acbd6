//! The commands that use the solver: the coach, Hint, Step and Auto Solve.

use hanoi::{Disk, Move, Step};

use super::Session;
use crate::components::playback::Pace;
use crate::features::game::message::Tone;
use crate::features::game::{coach, message};

impl Session {
    pub fn set_coach(&mut self, is_coached: bool) {
        (self.help.is_coached, self.aimed_at) = (is_coached, None);
        let on = "The coach will point out detours. A coached game counts as hinted.";
        self.say(
            Tone::Plain,
            if is_coached { on } else { "The coach is off." }.into(),
        );
    }

    pub(super) fn show_hint(&mut self) {
        let Some(step) = self.best_step() else { return };
        let hand = self.hand;
        let holds_it = (self.scene().held).is_some_and(|held| held.disk == step.disk);
        self.settle();
        if holds_it {
            self.hand = hand;
        }
        self.attempt.hinted = true;
        let here = Some(*self.position());
        let is_first = std::mem::replace(&mut self.aimed_at, here) != here && self.help.is_coached;
        let aim = coach::aim(&self.solver.solve(self.position())).filter(|_| is_first);
        self.hint = Some(step).filter(|_| aim.is_none());
        self.say(Tone::Advice, aim.unwrap_or(message::hint(step)));
    }

    pub(super) fn step(&mut self, now: u64) {
        self.settle();
        if let Some((disk, action)) = self.play_best(now).filter(|_| !self.is_solved()) {
            self.after_move(message::moved(disk, action));
        }
    }

    pub(super) fn toggle_auto(&mut self, now: u64) {
        if self.is_solved() {
            return;
        }
        let was_running = self.is_auto_solving();
        self.settle();
        self.auto = (!was_running).then(|| Pace::start(now));
        let left = Some(self.solver.distance(self.position())).filter(|_| !self.help.hides_minimum);
        self.say(Tone::Plain, message::auto_solve(!was_running, left));
    }

    fn best_step(&self) -> Option<Step> {
        self.solver.solve(self.attempt.game.position()).step(1)
    }

    /// Makes the best move. There is a message only if it wins or is refused.
    pub(super) fn play_best(&mut self, now: u64) -> Option<(Disk, Move)> {
        let Step { disk, action, .. } = self.best_step()?;
        if let Err(why) = self.attempt.game.play(action) {
            self.refuse(action.to, why);
            return None;
        }
        self.attempt.assisted = true;
        self.clock_read.get_or_insert(now);
        if self.is_solved() {
            self.after_move(String::new());
        }
        Some((disk, action))
    }
}
