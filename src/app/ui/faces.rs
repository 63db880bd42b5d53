//! The players' colours and faces, and the moment in which a robot's mood changes.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::Reactions;
use crate::app::Step;
use crate::app::awake::keep_drawing;
use crate::app::rendering::{Mood, Picture};
use crate::app::rules::Board;
use crate::app::theme::{Palette, Settings, Side, SystemPreferences};
use crate::computer::Level;
use crate::game::{Mark, Move, Outcome};
use crate::series::{Appearance, Entry, Opponent, PlayerNumber, Seat, Series};

/// An exercise is answered with the best moves, but the face of that level would put a learner off.
const TEACHER: Level = Level::ALL[2];

pub(super) fn plugin(app: &mut App) {
    let outdated = || resource_changed::<Board>.or_eager(resource_changed::<Settings>);
    let faces_changed = super::players_changed
        .or_eager(resource_changed::<Reactions>)
        .or_eager(any_match_filter::<Added<Face>>);
    app.add_systems(
        Update,
        (
            choose_colours.run_if(outdated()).in_set(Step::Theme),
            (show_faces.run_if(faces_changed), play_gestures).chain().in_set(Step::Show),
        ),
    );
    app.add_systems(PostUpdate, keep_drawing.run_if(any_with_component::<Gesture>));
}

/// A picture that shows whoever plays a side of the game on the screen.
#[derive(Component)]
pub(super) struct Face(pub Side);

#[derive(Component)]
struct Gesture {
    mood: Mood,
    seconds: f32,
}

/// Of the first side and the second. One gives way if their colours are too alike.
pub(super) fn appearances(settings: &Settings, entry: &Entry) -> [Appearance; 2] {
    let names = entry.names.as_ref().unwrap_or(&settings.names);
    let [first, second] = [0, 1].map(|side| {
        let mark = entry.seats.marks()[side];
        let from_afar = entry.live.as_ref().and_then(|live| live.appearances[mark as usize]);
        match entry.seats.of(mark) {
            Seat::Person(_) if entry.is_position() => Appearance::USUAL[side],
            Seat::Person(PlayerNumber::One) => settings.appearances.of(0, &names[0]),
            Seat::Person(PlayerNumber::Two) => settings.appearances.of(1, &names[1]),
            Seat::Computer(_) | Seat::Remote => from_afar.unwrap_or(Appearance::USUAL[side]),
        }
    });
    // Two friends who have not chosen would be doubles.
    let are_doubles = entry.live.is_some() && [first, second] == [Appearance::USUAL[0]; 2];
    let [first, second] = if are_doubles { told_apart(entry) } else { [first, second] };
    let last_to_pick = settings.appearances.last_to_pick;
    let stands = match entry.seats.opponent {
        Opponent::Human if entry.has_other_seats_than(&settings.names) => last_to_pick.other(),
        Opponent::Human => last_to_pick,
        _ => PlayerNumber::One,
    };
    Appearance::side_by_side([first, second], stands)
}

/// A watcher has X on the first card, so for them the two change places with each rematch.
fn told_apart(entry: &Entry) -> [Appearance; 2] {
    let [first, second] = Appearance::USUAL;
    let have_swapped = entry.seats.opponent == Opponent::Watched
        && entry.live.as_ref().is_some_and(|live| live.round.is_multiple_of(2));
    if have_swapped { [second, first] } else { [first, second] }
}

fn choose_colours(board: Res<Board>, settings: Res<Settings>, mut palette: ResMut<Palette>) {
    let colours = appearances(&settings, board.series().current()).map(|it| it.colour);
    palette.set_if_neq(Palette { colours, ..*palette });
}

fn show_faces(
    mut commands: Commands,
    board: Res<Board>,
    settings: Res<Settings>,
    reactions: Res<Reactions>,
    mut faces: Query<(Entity, Ref<Face>, &mut Picture)>,
) {
    let series = board.series();
    for (entity, face, mut picture) in &mut faces {
        let mark = series.seats().marks()[face.0 as usize];
        if let Some(shown) = reactions.iter().find(|shown| shown.by == mark) {
            if picture.set_if_neq(Picture::Reaction(shown.reaction)) {
                commands.entity(entity).insert(Gesture { mood: Mood::Pleased, seconds: 0.0 });
            }
            continue;
        }
        let (Side::Second, Opponent::Computer(level)) = (face.0, series.seats().opponent) else {
            let appearance = appearances(&settings, series.current())[face.0 as usize];
            picture.set_if_neq(Picture::Person(appearance));
            continue;
        };
        let level = if series.exercise().is_some() { TEACHER } else { level };
        let mood = mood(series);
        if picture.set_if_neq(Picture::Robot(level, mood)) && !face.is_added() {
            commands.entity(entity).insert(Gesture { mood, seconds: 0.0 });
        }
    }
}

/// The computer cares about who has won the game, or with the last move a small board.
fn mood(series: &Series) -> Mood {
    let last_group = series.game().moves().last().copied().and_then(Move::group);
    let winner: Option<Mark> = match series.outcome() {
        Some(outcome) => Outcome::winner(outcome),
        None => last_group.and_then(|group| series.position().holder(group)),
    };
    match winner {
        Some(mark) if series.seats().is_person(mark) => Mood::Dismayed,
        Some(_) => Mood::Pleased,
        None if series.computer_to_move().is_some() => Mood::Thinking,
        None => Mood::Calm,
    }
}

impl Gesture {
    /// Thinking is short, since a search has little time in a frame that is drawn.
    fn duration(&self) -> f32 {
        match self.mood {
            Mood::Calm => 0.0,
            Mood::Thinking => 0.15,
            Mood::Pleased | Mood::Dismayed => 0.6,
        }
    }

    /// It cocks its head, hops, or shakes its head.
    fn pose(&self) -> UiTransform {
        let progress = self.seconds / self.duration();
        let turned = |angle| UiTransform::from_rotation(Rot2::radians(angle));
        match self.mood {
            Mood::Calm => UiTransform::IDENTITY,
            Mood::Thinking => turned(0.2 * (progress * PI).sin()),
            Mood::Pleased => UiTransform::from_translation(Val2::percent(
                0.0,
                -20.0 * (progress * TAU).sin().abs(),
            )),
            Mood::Dismayed => turned(0.35 * (1.0 - progress) * (progress * 3.0 * TAU).sin()),
        }
    }
}

fn play_gestures(
    mut commands: Commands,
    time: Res<Time>,
    settings: Res<Settings>,
    system: Res<SystemPreferences>,
    mut gestures: Query<(Entity, &mut Gesture, &mut UiTransform)>,
) {
    for (entity, mut gesture, mut transform) in &mut gestures {
        // The time before its first frame was spent asleep, and is not its own.
        if !gesture.is_added() {
            gesture.seconds += time.delta_secs();
        }
        if gesture.seconds >= gesture.duration() || settings.reduces_motion(*system) {
            *transform = UiTransform::IDENTITY;
            commands.entity(entity).remove::<Gesture>();
        } else {
            *transform = gesture.pose();
        }
    }
}
