//! Moves that someone made, each beside the better one.

use std::sync::Arc;

use hanoi::{Judgement, Review};

use crate::components::board::Scene;
use crate::components::playback::{Row, Timeline};
use crate::text::{counted, grouped};

pub struct Replay(pub Arc<Review>);

impl Replay {
    fn judge(&self, number: u128) -> Option<Judgement> {
        self.0.judge(number.try_into().ok()?)
    }
}

fn verdict(cost: u128) -> String {
    match cost {
        0 => "closer".into(),
        1 => "no closer, which costs 1 move".into(),
        _ => format!("farther, which costs {}", counted(cost, "move")),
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
            aim,
            ..
        }) = self.judge(made + 1)
        else {
            return match self.0.distance_after(made as usize) {
                0 => "Solved!".into(),
                left => format!(
                    "The moves end here, {} from the goal.",
                    counted(left, "move")
                ),
            };
        };
        let advice = match better {
            Some(step) => {
                let aim = aim
                    .map(|aim| aim.reason())
                    .filter(|aim| *aim != step.reason());
                let aim = aim.map_or(String::new(), |aim| aim + " ");
                format!(" Better (dashed): {}. {aim}{}", step.action, step.reason())
            }
            None if cost > 0 => " It was already solved!".into(),
            None => String::new(),
        };
        format!(
            "Next came disk {disk}, {action}: {}.{advice}",
            verdict(cost)
        )
    }

    fn row(&self, number: u128) -> Option<Row> {
        let Judgement {
            disk,
            action,
            cost,
            distance,
            ..
        } = self.judge(number)?;
        let progress = ["Closer", "No closer"]
            .get(cost as usize)
            .unwrap_or(&"Farther");
        let price = if cost > 0 {
            format!(" (+{cost})")
        } else {
            String::new()
        };
        Some(Row {
            disk,
            action,
            remark: format!("{progress}{price}. {} to go.", grouped(distance)),
            is_marked: cost > 0,
        })
    }
}
