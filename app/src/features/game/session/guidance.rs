//! What a level of the course shows and says without being asked.

use hanoi::{Disk, Move};

use super::Session;
use crate::features::game::message::Tone;
use crate::levels::Guidance;
use crate::text::smallest;

impl Session {
    /// Shows the guidance for the position. It takes the place of a plain message, unless that is
    /// about a disk in the hand. A guided player is also told of detours.
    pub fn guide(&mut self, guidance: Guidance) {
        let text = match guidance {
            Guidance::Arrow => self.point_the_way(),
            Guidance::Ghost => self.show_ghosts(),
            Guidance::OddOrEven => self.ask_odd_or_even(),
            Guidance::Nothing => None,
        };
        let Some(text) = text else { return };
        (self.attempt.hinted, self.help.is_coached) = (true, true);
        // The first stage of the coach's hint would say nothing new.
        self.aimed_at = Some(*self.position());
        if self.message.tone == Tone::Plain && self.scene().held.is_none() {
            self.message.text = text;
        }
    }

    fn point_the_way(&mut self) -> Option<String> {
        self.hint = self.best_step();
        let (Move { from, to }, aim) = (self.hint?.action, self.show_milestone()?);
        Some(match self.milestone?.position == *self.position() {
            true => format!("Follow the arrow from {from} to {to}."),
            false => format!("Follow the arrow from {from} to {to}. {aim}"),
        })
    }

    fn show_ghosts(&mut self) -> Option<String> {
        let aim = self.show_milestone()?;
        Some(match self.milestone?.largest_misplaced(self.position()) {
            Some(disk @ 2..) => format!("{aim} Make way for disk {disk} to go first."),
            _ => aim,
        })
    }

    /// For the classic rules, where a pile of the smallest disks that has to move stays together.
    fn ask_odd_or_even(&self) -> Option<String> {
        let (step, position) = (self.best_step()?, self.position());
        if step.disk > 1 {
            return Some(format!("Now disk {} is free to move.", step.disk));
        }
        let together = position
            .towers()
            .take_while(|&tower| tower == step.action.from);
        let pile = together.count() as Disk;
        let after = self
            .solver
            .solve(position)
            .position_after((1 << pile) - 1)?;
        let (disks, to) = (smallest(pile), after.towers().next()?);
        let (below, is_climb) = (pile + 1, position.top(to) == Some(pile + 1));
        let question = "Odd or even? That tells you where disk 1 goes.";
        Some(match (pile, is_climb) {
            (1, true) => "Now disk 1 climbs onto disk 2.".into(),
            (1, false) => format!("Now disk 1 goes to {to}."),
            (_, true) => format!("Now {disks} climb onto disk {below}, on {to}. {question}"),
            (_, false) => format!("The stack of {pile} disks is going to {to}. {question}"),
        })
    }
}
