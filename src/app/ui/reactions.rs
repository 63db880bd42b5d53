//! The reactions that are on show in a live game, each for a moment.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::Step;
use crate::app::awake::{Awake, keep_drawing};
use crate::app::rules::{Board, Cue};
use crate::app::theme::Settings;
use crate::game::Mark;
use crate::online::Event as LiveEvent;
use crate::series::{GameId, Reaction};

const ON_SHOW: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reactions>();
    app.add_systems(Update, follow_reactions.in_set(Step::Theme));
    app.add_systems(PostUpdate, keep_drawing.run_if(resource_changed::<Reactions>));
}

/// At most one from each player, the latest last.
#[derive(Resource, Default, Deref)]
pub struct Reactions(Vec<ShownReaction>);

pub struct ShownReaction {
    pub by: Mark,
    pub reaction: Reaction,
    game: GameId,
    until: Duration,
}

fn follow_reactions(
    mut cues: MessageReader<Cue>,
    board: Res<Board>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut reactions: ResMut<Reactions>,
    mut awake: ResMut<Awake>,
) {
    let (game, now) = (board.series().current().id, time.elapsed());
    for cue in cues.read().filter(|_| settings.reactions) {
        if let Cue::Live(LiveEvent::Reacted(by, reaction)) = *cue {
            reactions.0.retain(|shown| shown.by != by);
            reactions.0.push(ShownReaction { by, reaction, game, until: now + ON_SHOW });
        }
    }
    let lasts = |shown: &ShownReaction| shown.game == game && now < shown.until;
    if !reactions.iter().all(lasts) {
        reactions.0.retain(lasts);
    }
    reactions.iter().for_each(|shown| awake.wake_after(shown.until - now));
}
