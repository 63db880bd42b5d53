//! Eyes for the headless game. They read entities, and not the resources behind them.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::screen::Screen;
use crate::app::controls::{Controls, Target};
use crate::app::rendering::{Highlight, MarkSprite, Stroke};
use crate::app::rules::{Board, GameState};
use crate::app::ui::{ControlButton, Line, Tally};

impl Screen {
    pub fn all<D: QueryData, T>(
        &mut self,
        read: impl FnMut(<D::ReadOnly as QueryData>::Item<'_, '_>) -> Option<T>,
    ) -> Vec<T> {
        let world = self.app.world_mut();
        world.query::<D>().iter(world).filter_map(read).collect()
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn moves(&self) -> String {
        self.resource::<Board>().game().notation().replace(',', " ")
    }

    pub fn state(&self) -> GameState {
        *self.resource::<State<GameState>>().get()
    }

    pub fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    /// Where the cell's sprite is in the window.
    pub fn cell(&mut self, name: &str) -> Vec2 {
        let centres = self.all::<(&Target, &GlobalTransform), _>(|(target, transform)| {
            matches!(target, Target::Cell(place) if place.to_string() == name)
                .then(|| transform.translation().xy())
        });
        self.window().size() / 2.0 + centres[0] * Vec2::new(1.0, -1.0)
    }

    /// The buttons within reach, each with its label and its area in the window.
    pub fn buttons(&mut self) -> Vec<(&'static str, Rect)> {
        let ratio = self.window().scale_factor();
        let drawn = self.all::<(&ControlButton, &Target, &ComputedNode, &UiGlobalTransform), _>(
            |(_, &target, node, transform)| {
                Some((
                    target,
                    Rect::from_center_size(transform.translation / ratio, node.size / ratio),
                ))
            },
        );
        let area =
            |slot| drawn.iter().find(|(target, _)| *target == Target::Control(slot)).unwrap().1;
        self.resource::<Controls>()
            .reachable()
            .map(|(slot, control)| (control.label, area(slot)))
            .collect()
    }

    pub fn button(&mut self, label: &str) -> Vec2 {
        let buttons = self.buttons();
        buttons
            .iter()
            .find(|(other, _)| *other == label)
            .unwrap_or_else(|| panic!("no {label} in {buttons:?}"))
            .1
            .center()
    }

    /// The mark sprites, such as `1X 5O`, with `[5X]` for a won board.
    pub fn marks(&mut self) -> String {
        let mut marks = self.all::<&MarkSprite, _>(|sprite| match sprite {
            MarkSprite::Played(place, mark) => Some(format!("{place}{mark}")),
            MarkSprite::WonBoard(board, mark) => Some(format!("[{board}{mark}]")),
        });
        marks.sort();
        marks.join(" ")
    }

    pub fn strokes(&mut self) -> usize {
        self.all::<&Stroke, _>(|_| Some(())).len()
    }

    pub fn highlights(&mut self) -> Vec<Highlight> {
        self.all::<&Highlight, _>(|&highlight| Some(highlight))
    }

    pub fn has(&mut self, name: &str) -> bool {
        self.all::<&Name, _>(|other| Some(other.as_str() == name)).contains(&true)
    }

    pub fn status(&mut self) -> String {
        self.line(Line::Status)
    }

    pub fn note(&mut self) -> String {
        self.line(Line::Note)
    }

    /// Wins, losses and draws.
    pub fn score(&mut self) -> [u32; 3] {
        [Tally::Own, Tally::Opponent, Tally::Draws].map(|wanted| {
            self.all::<(&Tally, &Text), _>(|(&tally, text)| {
                text.parse().ok().filter(|_| tally == wanted)
            })[0]
        })
    }

    /// Any text that spills out of a node around it, or out of the window.
    pub fn clipped_text(&mut self) -> Vec<String> {
        let texts = self.all::<(Entity, &Text), _>(|(entity, text)| Some((entity, text.0.clone())));
        let (window, world) = (self.window().physical_size().as_vec2(), self.app.world());
        let area = |entity| {
            let size = world.get::<ComputedNode>(entity).unwrap().size;
            Rect::from_center_size(
                world.get::<UiGlobalTransform>(entity).unwrap().translation,
                size,
            )
        };
        let spills = |&(entity, _): &(Entity, String)| {
            let ancestors = std::iter::successors(Some(entity), |&child| {
                Some(world.get::<ChildOf>(child)?.parent())
            });
            let mut bounds = ancestors.map(area).chain([Rect::from_corners(Vec2::ZERO, window)]);
            // Layout rounds each edge to a pixel.
            bounds.any(|bound| bound.inflate(1.5).union(area(entity)) != bound.inflate(1.5))
        };
        texts
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .filter(spills)
            .map(|(_, text)| text)
            .collect()
    }

    fn line(&mut self, wanted: Line) -> String {
        self.all::<(&Line, &Text), _>(|(&line, text)| (line == wanted).then(|| text.0.clone()))
            .concat()
    }
}
