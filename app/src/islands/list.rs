//! Every island: its props, and the component that it shows.

use hanoi::notation::pack_moves;
use hanoi::puzzle::Disk;
use hanoi::{Outcome, Puzzle, Verdict};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::data::IslandData;
use crate::features::calculator::view::Calculator;
use crate::features::course::view::{CourseMap, LevelAtAddress, LevelView, Today};
use crate::features::figures::Slide;
use crate::features::figures::view::{Explorer, LiveFigure, Walkthrough};
use crate::features::game::view::{EmbeddedGame, Game, Practice};
use crate::features::game::{GameLink, LinkSettings};
use crate::features::program::view::{Builder, CallStack};
use crate::features::pupil::view::Joining;
use crate::features::review::view::{LinkedReview, PackedReview, StartAt};
use crate::features::scores::view::Scores;
use crate::features::solver::view::SolverTool;
use crate::features::teacher::view::{ClassList, Classroom, Invitation};
use crate::features::{calculator, program, solver};
use crate::levels;
use crate::urls::links::Begin;
use crate::urls::{Fields, Slip};

#[derive(Serialize, Deserialize)]
pub struct GameIsland {
    pub puzzle: Puzzle,
    pub begin: Begin,
    pub settings: LinkSettings,
    pub has_session: bool,
    /// What is wrong with the link. Online, the page says that in a form instead.
    pub warning: Option<String>,
}

impl IslandData for GameIsland {
    const NAME: &str = "game";
    const READS_QUERY: bool = true;

    fn view(self) -> impl IntoView {
        let Self {
            puzzle,
            begin,
            settings,
            has_session,
            warning,
        } = self;
        view! {
            {warning.map(|why| view! { <p class="notice warning" role="alert">{why}</p> })}
            <Game puzzle begin settings has_session />
        }
    }

    fn puzzle_to_search(&self) -> Option<Puzzle> {
        Some(self.puzzle)
    }
}

impl GameIsland {
    pub fn new(link: &GameLink, has_session: bool) -> Self {
        Self {
            puzzle: link.reading.puzzle,
            begin: link.begin,
            settings: link.settings,
            has_session,
            warning: None,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct PracticeIsland {
    pub puzzle: Puzzle,
}

impl IslandData for PracticeIsland {
    const NAME: &str = "practice";

    fn view(self) -> impl IntoView {
        view! { <Practice puzzle=self.puzzle /> }
    }
}

#[derive(Serialize, Deserialize)]
pub struct WalkthroughIsland {
    pub puzzle: Puzzle,
}

impl IslandData for WalkthroughIsland {
    const NAME: &str = "walkthrough";

    fn view(self) -> impl IntoView {
        view! { <Walkthrough puzzle=self.puzzle /> }
    }
}

#[derive(Serialize, Deserialize)]
pub struct ExplorerIsland {
    pub puzzle: Puzzle,
}

impl IslandData for ExplorerIsland {
    const NAME: &str = "explorer";

    fn view(self) -> impl IntoView {
        view! { <Explorer puzzle=self.puzzle /> }
    }
}

#[derive(Serialize, Deserialize)]
pub struct FigureIsland {
    pub puzzle: Puzzle,
    pub heading: String,
    pub slides: Vec<Slide>,
}

impl IslandData for FigureIsland {
    const NAME: &str = "figure";

    fn view(self) -> impl IntoView {
        view! { <LiveFigure puzzle=self.puzzle heading=self.heading slides=self.slides /> }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SolverIsland {
    pub fields: Fields,
}

impl IslandData for SolverIsland {
    const NAME: &str = "solver";
    const READS_QUERY: bool = true;

    fn view(self) -> impl IntoView {
        view! { <SolverTool fields=self.fields /> }
    }

    fn puzzle_to_search(&self) -> Option<Puzzle> {
        solver::Setup::new(self.fields.clone()).to_search()
    }
}

impl SolverIsland {
    pub fn new(query: &Fields) -> Self {
        Self {
            fields: query.only(&solver::PARAMETERS),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct CalculatorIsland {
    pub fields: Fields,
}

impl IslandData for CalculatorIsland {
    const NAME: &str = "calculator";
    const READS_QUERY: bool = true;

    fn view(self) -> impl IntoView {
        view! { <Calculator fields=self.fields /> }
    }
}

impl CalculatorIsland {
    pub fn new(query: &Fields) -> Self {
        Self {
            fields: query.only(&calculator::PARAMETERS),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReviewIsland {
    /// None if the link is damaged.
    pub puzzle: Option<Puzzle>,
}

impl IslandData for ReviewIsland {
    const NAME: &str = "review";
    const READS_QUERY: bool = true;

    fn view(self) -> impl IntoView {
        view! { <LinkedReview puzzle=self.puzzle /> }
    }
}

/// The review of moves that the checker has read.
#[derive(Serialize, Deserialize)]
pub struct VerdictIsland {
    pub puzzle: Puzzle,
    pub packed_moves: String,
    pub start_at: StartAt,
    pub slip: Option<Slip>,
}

impl IslandData for VerdictIsland {
    const NAME: &str = "verdict";

    fn view(self) -> impl IntoView {
        let Self {
            puzzle,
            packed_moves,
            start_at,
            slip,
        } = self;
        view! { <PackedReview puzzle packed_moves start_at slip /> }
    }

    fn puzzle_to_search(&self) -> Option<Puzzle> {
        Some(self.puzzle)
    }
}

impl VerdictIsland {
    pub fn new(verdict: &Verdict) -> Self {
        Self {
            puzzle: verdict.puzzle,
            packed_moves: pack_moves(&verdict.moves),
            slip: verdict.fault.as_ref().map(Slip::of),
            start_at: match verdict.outcome() {
                Outcome::Solved => StartAt::FirstDetour,
                Outcome::Unfinished | Outcome::Illegal => StartAt::End,
            },
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct ScoresIsland {
    pub has_session: bool,
}

impl IslandData for ScoresIsland {
    const NAME: &str = "scores";

    fn view(self) -> impl IntoView {
        view! { <Scores has_session=self.has_session /> }
    }
}

#[derive(Serialize, Deserialize)]
pub struct MapIsland {
    pub has_session: bool,
}

impl IslandData for MapIsland {
    const NAME: &str = "map";

    fn view(self) -> impl IntoView {
        view! { <CourseMap has_session=self.has_session /> }
    }
}

#[derive(Serialize, Deserialize)]
pub struct LevelIsland {
    pub slug: String,
    pub has_session: bool,
}

impl IslandData for LevelIsland {
    const NAME: &str = "level";

    fn view(self) -> impl IntoView {
        let level = levels::find(&self.slug).expect("only a level's page has this island");
        view! { <LevelView level has_session=self.has_session /> }
    }
}

/// A level that the browser chooses.
#[derive(Serialize, Deserialize)]
pub struct AnyLevelIsland {
    pub has_session: bool,
}

impl IslandData for AnyLevelIsland {
    const NAME: &str = "any-level";

    fn view(self) -> impl IntoView {
        view! { <LevelAtAddress has_session=self.has_session /> }
    }
}

#[derive(Serialize, Deserialize)]
pub struct TodayIsland {
    pub fields: Fields,
    pub has_session: bool,
}

impl IslandData for TodayIsland {
    const NAME: &str = "today";
    const READS_QUERY: bool = true;

    fn view(self) -> impl IntoView {
        view! { <Today fields=self.fields has_session=self.has_session /> }
    }
}

impl TodayIsland {
    pub fn new(query: &Fields, has_session: bool) -> Self {
        Self {
            fields: query.only(&["date"]),
            has_session,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct BuilderIsland {
    pub fields: Fields,
}

impl IslandData for BuilderIsland {
    const NAME: &str = "builder";

    fn view(self) -> impl IntoView {
        view! { <Builder fields=self.fields /> }
    }
}

impl BuilderIsland {
    pub fn new(query: &Fields) -> Self {
        Self {
            fields: query.only(&program::PARAMETERS),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct CallStackIsland {
    pub disks: Disk,
}

impl IslandData for CallStackIsland {
    const NAME: &str = "call-stack";

    fn view(self) -> impl IntoView {
        view! { <CallStack disks=self.disks /> }
    }
}

#[derive(Serialize, Deserialize)]
pub struct EmbedIsland {
    pub puzzle: Puzzle,
    pub settings: LinkSettings,
}

impl IslandData for EmbedIsland {
    const NAME: &str = "embed";

    fn view(self) -> impl IntoView {
        view! { <EmbeddedGame puzzle=self.puzzle aids=self.settings.aids /> }
    }

    fn puzzle_to_search(&self) -> Option<Puzzle> {
        Some(self.puzzle)
    }
}

#[derive(Serialize, Deserialize)]
pub struct PupilIsland {}

impl IslandData for PupilIsland {
    const NAME: &str = "pupil";

    fn view(self) -> impl IntoView {
        view! { <Joining /> }
    }
}

#[derive(Serialize, Deserialize)]
pub struct TeacherIsland {
    pub code: String,
    pub invitation: Invitation,
    pub is_projected: bool,
}

impl IslandData for TeacherIsland {
    const NAME: &str = "teacher";

    fn view(self) -> impl IntoView {
        let Self {
            code,
            invitation,
            is_projected,
        } = self;
        let code = code.parse().expect("only a class's page has this island");
        view! { <Classroom code invitation is_projected /> }
    }
}

#[derive(Serialize, Deserialize)]
pub struct ClassListIsland {}

impl IslandData for ClassListIsland {
    const NAME: &str = "class-list";

    fn view(self) -> impl IntoView {
        view! { <ClassList /> }
    }
}
