//! Eyes for the headless game. They read the entities that are drawn, and not the resources behind.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::RunSystemOnce;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::screen::Screen;
use crate::app::input::BoardCell;
use crate::app::platform::readable::{Element, Kind, Readable};
use crate::app::rendering::{Glyph, Look, Shape};
use crate::app::rules::{Board, GameState};
use crate::app::theme::{CurrentLanguage, Fonts, Ink, Layout, OwnFont};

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
        self.resource::<Board>().series().game().move_list()
    }

    /// What a hint would tell the person to move, if it is a person's move.
    pub fn best_move(&self) -> Option<String> {
        let mut adviser = self.resource::<Board>().series().adviser().ok()?;
        Some(adviser.think_while(|| true)?.hint.place.to_string())
    }

    pub fn announcement(&mut self) -> String {
        let say = |readable: Readable| readable.announcement(&readable.elements());
        self.app.world_mut().run_system_once(say).unwrap()
    }

    pub fn state(&self) -> GameState {
        *self.resource::<State<GameState>>().get()
    }

    pub fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    pub fn named(&mut self, name: &str) -> Vec<Entity> {
        self.all::<(Entity, &Name), _>(|(entity, other)| (other.as_str() == name).then_some(entity))
    }

    /// Whether anything has this name or label.
    pub fn has(&mut self, name: &str) -> bool {
        let labels = self.all::<&AccessibleLabel, _>(|label| (label.0 == name).then_some(()));
        !labels.is_empty() || !self.named(name).is_empty()
    }

    /// Where a sprite is in the window.
    pub fn sprite(&self, entity: Entity) -> Vec2 {
        let centre = self.app.world().get::<GlobalTransform>(entity).unwrap().translation().xy();
        self.window().size() / 2.0 + centre * Vec2::new(1.0, -1.0)
    }

    /// Where a node is in the window, in physical pixels.
    pub fn node(&self, entity: Entity) -> Rect {
        let entity = self.app.world().entity(entity);
        Rect::from_center_size(
            entity.get::<UiGlobalTransform>().unwrap().translation,
            entity.get::<ComputedNode>().unwrap().size,
        )
    }

    pub fn cell(&mut self, place: &str) -> Vec2 {
        let cell = self.named(&format!("Cell {place}"))[0];
        self.sprite(cell)
    }

    /// The cells that the sprites of a name are on, such as `3 5`.
    pub fn cells_under(&mut self, name: &str) -> String {
        let cells = self.all::<(Entity, &BoardCell), _>(|(entity, cell)| Some((entity, cell.0)));
        let nearest = |sprite| {
            let distance =
                |&(cell, _): &(Entity, _)| self.sprite(cell).distance(self.sprite(sprite)) as u32;
            cells.iter().copied().min_by_key(distance).unwrap().1.to_string()
        };
        let world = self.app.world();
        let sprites = world
            .iter_entities()
            .filter(|entity| entity.get::<Name>().is_some_and(|other| other.as_str() == name));
        let mut places: Vec<_> = sprites.map(|sprite| nearest(sprite.id())).collect();
        places.sort();
        places.join(" ")
    }

    /// The fill and the edge of a classic cell, or of a small board.
    pub fn tile(&mut self, name: &str) -> (Ink, Ink) {
        let entity = self.named(name)[0];
        let looks = self
            .family(entity)
            .into_iter()
            .filter_map(|entity| self.app.world().get::<Shape>(entity));
        let inks = |shape: &Shape| match shape.look {
            Look::Tile { fill, edge, .. } => Some((fill, edge)),
            Look::Unseen | Look::HitArea | Look::Glyph(..) => None,
        };
        looks.filter_map(inks).next().unwrap_or((Ink::Clear, Ink::Clear))
    }

    pub fn elements(&mut self) -> Vec<Element> {
        self.app.world_mut().run_system_once(|readable: Readable| readable.elements()).unwrap()
    }

    /// The buttons within reach, each with its name, the words drawn on it and its area.
    pub fn buttons(&mut self) -> Vec<(String, String, Rect)> {
        let elements = self.elements();
        let buttons = elements.iter().filter(|element| {
            element.kind == Kind::Button
                && self.app.world().entity(element.entity).contains::<Node>()
        });
        let name = |entity| self.app.world().get::<Name>(entity).unwrap().to_string();
        buttons
            .map(|element| {
                (name(element.entity), self.texts(element.entity).join(" "), element.area)
            })
            .collect()
    }

    /// By the words that are drawn on it, or where those are not enough, by its label or its id.
    pub fn button(&mut self, label: &str) -> Vec2 {
        let buttons = self.buttons();
        let elements = self.elements();
        let spoken = elements.iter().find(|it| it.kind == Kind::Button && it.label == label);
        let id = spoken.map_or(label, |it| self.app.world().get::<Name>(it.entity).unwrap());
        let drawn = buttons.iter().find(|(_, words, _)| words == label);
        let button = drawn.or_else(|| {
            buttons.iter().find(|(name, words, _)| name == id || words.starts_with(label))
        });
        button
            .filter(|(.., area)| !area.is_empty())
            .unwrap_or_else(|| panic!("no {label} in view in {buttons:?}"))
            .2
            .center()
    }

    /// The id of what has the focus.
    pub fn focus(&self) -> &str {
        self.app.world().get::<Name>(self.resource::<InputFocus>().get().unwrap()).unwrap()
    }

    /// The marks that are drawn, such as `1X 5O`, with `[5X]` for a won board.
    pub fn marks(&mut self) -> String {
        let drawn =
            self.all::<(&Name, &Shape, &ChildOf), _>(|(name, shape, child_of)| match shape.look {
                Look::Glyph(Glyph::Mark(mark) | Glyph::Fading(mark) | Glyph::Bold(mark), _)
                    if name.ends_with("ark") =>
                {
                    Some((child_of.parent(), mark))
                }
                _ => None,
            });
        let describe = |(parent, mark)| match self
            .app
            .world()
            .get::<Name>(parent)
            .unwrap()
            .split_once(' ')
            .unwrap()
        {
            ("Cell", place) => format!("{place}{mark}"),
            (_, board) => format!("[{board}{mark}]"),
        };
        let mut marks: Vec<_> = drawn.into_iter().map(describe).collect();
        marks.sort();
        marks.join(" ")
    }

    /// Opens Games, and reads its rows.
    pub fn listed_games(&mut self) -> Vec<String> {
        let buttons = self.press(&["Menu", "Games"]).buttons();
        let games = buttons.into_iter().filter(|(id, ..)| id.starts_with("Game "));
        games.map(|(_, words, _)| words).collect()
    }

    pub fn winning_lines(&mut self) -> usize {
        self.named("Winning line").len()
    }

    pub fn status(&mut self) -> String {
        self.words_in("Status")
    }

    pub fn note(&mut self) -> String {
        self.words_in("Note")
    }

    pub fn words_in(&mut self, name: &str) -> String {
        self.named(name)
            .into_iter()
            .flat_map(|entity| self.texts(entity))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Wins, losses and draws. A card that shows no points has none.
    pub fn score(&mut self) -> [u32; 3] {
        let numbers = self.named("Points");
        ["First card", "Second card", "Draws"].map(|name| {
            let parts = self.named(name).into_iter().flat_map(|card| self.family(card));
            let mut points = parts.filter(|part| numbers.contains(part));
            points.find_map(|part| self.texts(part).pop()).map_or(0, |it| it.parse().unwrap())
        })
    }

    /// Any text that spills out of a node around it, or out of the window, with no way to scroll to it.
    pub fn clipped_text(&mut self) -> Vec<String> {
        let texts = self.all::<(Entity, &Text, &ComputedNode), _>(|(entity, text, node)| {
            (!node.is_empty()).then(|| (entity, text.0.clone()))
        });
        let (window, world) = (
            Rect::from_corners(Vec2::ZERO, self.window().physical_size().as_vec2()),
            self.app.world(),
        );
        let spills = |&(entity, _): &(Entity, String)| {
            let mut text = self.node(entity);
            let ancestors = std::iter::successors(Some(entity), |&child| {
                Some(world.get::<ChildOf>(child)?.parent())
            });
            let mut bounds = ancestors.map(|ancestor| {
                (self.node(ancestor), world.get::<Node>(ancestor).unwrap().overflow)
            });
            bounds.by_ref().chain([(window, Overflow::DEFAULT)]).any(|(bound, overflow)| {
                if overflow.y == OverflowAxis::Scroll {
                    (text.min.y, text.max.y) = (bound.min.y, bound.max.y);
                }
                // Layout rounds each edge to a pixel.
                bound.inflate(1.5).union(text) != bound.inflate(1.5)
            })
        };
        texts
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .filter(spills)
            .map(|(_, text)| text)
            .collect()
    }

    /// The characters on the screen that the game's own fonts lack in this language.
    pub fn missing_glyphs(&mut self) -> String {
        let texts = self
            .all::<(&Text, Has<OwnFont>), _>(|(text, has_own)| (!has_own).then(|| text.0.clone()));
        let (fonts, tag) = (self.resource::<Fonts>(), self.resource::<CurrentLanguage>().tag);
        let is_unseen = |it| matches!(it, '\n' | '\u{200c}'..='\u{200f}' | '\u{2066}'..='\u{2069}');
        texts.concat().chars().filter(|&it| !is_unseen(it) && !fonts.has(it, tag)).collect()
    }

    /// Any two texts or buttons that cover each other or the board.
    pub fn overlaps(&mut self) -> Vec<String> {
        let mut elements = self.elements();
        elements.retain(|element| self.app.world().entity(element.entity).contains::<Node>());
        let mut areas: Vec<_> = elements.into_iter().map(|it| (it.label, it.area)).collect();
        if !self.has("Sheet") {
            areas.push(("the board".into(), self.resource::<Layout>().board));
        }
        let mut overlaps = Vec::new();
        for (index, (label, area)) in areas.iter().enumerate() {
            for (other_label, other) in &areas[..index] {
                // Layout rounds each edge to a pixel.
                if area.intersect(*other).size().min_element() > 1.5 {
                    overlaps.push(format!("{label} covers {other_label}"));
                }
            }
        }
        overlaps
    }

    fn texts(&self, root: Entity) -> Vec<String> {
        let texts =
            self.family(root).into_iter().filter_map(|entity| self.app.world().get::<Text>(entity));
        texts.map(|text| text.replace('\u{a0}', " ")).filter(|text| !text.is_empty()).collect()
    }

    pub fn family(&self, root: Entity) -> Vec<Entity> {
        let children = self.app.world().get::<Children>(root).into_iter().flatten();
        [root].into_iter().chain(children.flat_map(|&child| self.family(child))).collect()
    }
}
