//! Which page is showing: the one that the table's activity calls for, or one opened over it.

use bevy::prelude::*;
use halma_play::{
    Activity, Animating, Attempt, Exercise, Notice, Outcome, Pause, PlaySystems, Rearranged, Rules,
    Viewpoint, new_game_began,
};
use halma_rules::Seat;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pages>()
        .add_systems(Update, choose_page.in_set(PlaySystems::React));
}

/// Something that is asked about before it is done.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Question {
    Restart,
    LeaveGame,
    Quit,
    Resign(Seat),
    Delete(String),
}

/// A screen of the interface.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Page {
    #[default]
    Title,
    NewGame,
    Hud,
    Results,
    Replay,
    Review,
    /// A lesson or a puzzle while the learner is at the board.
    Exercise,
    /// The same once it is solved or failed.
    Verdict,
    Variants,
    HouseRules,
    Seat(Seat),
    Players,
    Pause,
    Share,
    Settings,
    Keys,
    RulesHelp,
    Saves,
    Save(String),
    Statistics,
    Lessons,
    Puzzles,
    Confirm(Question),
    Trouble,
}

/// The pages that are open.
#[derive(Resource, Default)]
pub struct Pages {
    /// Fixed for a whole frame, so that one press never reaches two pages.
    current: Page,
    stack: Vec<Page>,
    pub(crate) troubles: Vec<String>,
}

impl Pages {
    /// The page that is showing.
    pub fn current(&self) -> &Page {
        &self.current
    }

    /// Opens a page over the present one.
    pub fn open(&mut self, page: Page) {
        self.stack.push(page);
    }

    /// Goes back to the page underneath.
    pub fn close(&mut self) {
        self.stack.pop();
    }

    /// Goes back to the table.
    pub fn close_all(&mut self) {
        self.stack.clear();
    }
}

/// A run condition for a page's system.
pub(crate) fn showing(page: Page) -> impl Fn(Res<Pages>) -> bool + Clone {
    move |pages| pages.current == page
}

fn choose_page(
    mut rearranged: MessageReader<Rearranged>,
    mut notices: MessageReader<Notice>,
    rules: Res<Rules>,
    exercise: Option<Res<Exercise>>,
    animating: Res<Animating>,
    viewpoint: Res<Viewpoint>,
    mut pages: ResMut<Pages>,
    mut pause: ResMut<Pause>,
    mut activity: Local<Option<Activity>>,
) {
    let before = activity.replace(rules.activity());
    let moved_on = before != Some(rules.activity());
    // The new-game screen lays the table again for every choice, and its pages stay open.
    let other_game = new_game_began(&mut rearranged) && rules.activity() != Activity::Preview;
    if moved_on || other_game {
        pages.close_all();
        pause.cause = None;
    }
    // Closing a replay must not set clocks and computers going unasked.
    let back_from_looking = matches!(before, Some(Activity::Replay | Activity::Review))
        && rules.activity() == Activity::Match
        && rules.is_live()
        && !other_game;
    if (pause.cause.is_some() || back_from_looking) && pages.stack.is_empty() {
        pages.open(Page::Pause);
    }
    for notice in notices.read() {
        if let Notice::Trouble(trouble) = notice {
            pages.troubles.push(trouble.clone());
        }
    }
    let still = !animating.0 && !viewpoint.celebrating;
    let judged = exercise.is_some_and(|exercise| *exercise.attempt() != Attempt::Trying);
    pages.current = match (pages.stack.last(), rules.activity()) {
        _ if !pages.troubles.is_empty() => Page::Trouble,
        (Some(page), _) => page.clone(),
        (None, Activity::Showcase) => Page::Title,
        (None, Activity::Preview) => Page::NewGame,
        (None, Activity::Match) if still && Outcome::of(&rules).is_some() => Page::Results,
        (None, Activity::Match) => Page::Hud,
        (None, Activity::Replay) => Page::Replay,
        (None, Activity::Review) => Page::Review,
        (None, Activity::Exercise) if judged => Page::Verdict,
        (None, Activity::Exercise) => Page::Exercise,
    };
    pause.menu = !matches!(pages.current, Page::Hud | Page::Exercise);
}
