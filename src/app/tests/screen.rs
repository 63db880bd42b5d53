//! A headless game, and hands to play it with.

use std::any::Any;
use std::io;
use std::path::Path;
use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::render::sync_world::SyncWorldPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{
    PrimaryWindow, RequestRedraw, WindowEvent, WindowResized, WindowScaleFactorChanged,
};
use bevy::winit::WinitPlugin;
use clap::Parser;
use tempfile::TempDir;

use crate::app::game_plugin;
use crate::app::input::{Backlog, Modifiers};
use crate::app::platform::desktop::{self, SaveFile};
use crate::app::platform::engine;
use crate::app::platform::save::Storage;
use crate::app::platform::sleep::Alarm;
use crate::app::platform::sound::Sound;
use crate::options::{Launch, Options};

pub const FRAME: Duration = Duration::from_millis(20);

pub struct Screen {
    pub app: App,
    pub window: Entity,
    /// Every sound asked for so far.
    pub heard: Vec<Sound>,
    /// How many have run.
    pub frames: usize,
    sounds: MessageCursor<Sound>,
    redraws: MessageCursor<RequestRedraw>,
    is_awake: bool,
    /// The time that has passed since the last frame.
    slept: Duration,
    /// Last, so that it outlives the app's final save.
    folder: Option<TempDir>,
}

impl Screen {
    /// A first launch with these options.
    pub fn new(options: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let mut screen = Self::in_folder(folder.path(), options);
        screen.folder = Some(folder);
        screen
    }

    /// One that has had no frame yet, and saves nothing.
    pub fn unstarted(options: &str) -> Self {
        Self::build(Nowhere, options)
    }

    pub fn in_folder(folder: &Path, options: &str) -> Self {
        Self::with_storage(SaveFile { folder: Some(folder.to_owned()) }, options)
    }

    pub fn with_storage(storage: impl Storage, options: &str) -> Self {
        let mut screen = Self::build(storage, options);
        screen.settle();
        screen
    }

    fn build(storage: impl Storage, options: &str) -> Self {
        let words = ["tic-tac-toe", "--seed", "1"].into_iter().chain(options.split_whitespace());
        let launch = Launch::checked(Options::parse_from(words)).unwrap();
        let mut app = App::new();
        desktop::resume(&mut app, storage, None, launch, default());
        let no_graphics = WgpuSettings { backends: None, ..default() };
        let engine = engine::plugins(desktop::window(&app))
            .set(RenderPlugin { render_creation: no_graphics.into(), ..default() })
            .disable::<WinitPlugin>();
        app.add_plugins((engine, SyncWorldPlugin, game_plugin, desktop::plugin));
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        Self {
            app,
            window,
            heard: default(),
            frames: 0,
            sounds: default(),
            redraws: default(),
            is_awake: true,
            slept: Duration::ZERO,
            folder: None,
        }
    }

    /// Runs a frame if the real loop would: after an event, or if the game has asked for one by now.
    /// Returns whether it has asked for another.
    pub fn frame(&mut self) -> bool {
        self.slept += FRAME;
        let now = self.resource::<Time<Real>>().elapsed() + self.slept;
        if self.is_awake || self.resource::<Alarm>().0.is_some_and(|due| due <= now) {
            self.frames += 1;
            self.app.insert_resource(TimeUpdateStrategy::ManualDuration(std::mem::take(
                &mut self.slept,
            )));
            self.app.update();
            self.heard.extend(self.sounds.read(self.app.world().resource()));
            self.is_awake = self.redraws.read(self.app.world().resource()).count() > 0;
        }
        self.is_awake
    }

    /// Runs frames until the game goes to sleep.
    pub fn settle(&mut self) -> &mut Self {
        assert!((0..100_000).any(|_| !self.frame()), "the game never goes to sleep");
        self
    }

    pub fn wait(&mut self, milliseconds: u128) -> &mut Self {
        for _ in 0..milliseconds / FRAME.as_millis() {
            self.frame();
        }
        self
    }

    /// As another thread does, when it has news for the game.
    pub fn wake(&mut self) -> &mut Self {
        self.is_awake = true;
        self
    }

    /// Queues an event. All that are queued arrive together, in the next frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self.wake()
    }

    pub fn resize(&mut self, width: f32, height: f32, pixel_ratio: f32) -> &mut Self {
        let (window, world) = (self.window, self.app.world_mut());
        let resolution = &mut world.get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(pixel_ratio);
        resolution.set(width, height);
        world.write_message(WindowScaleFactorChanged { window, scale_factor: pixel_ratio.into() });
        world.write_message(WindowResized { window, width, height });
        self.send(WindowResized { window, width, height })
    }

    pub fn point_at(&mut self, position: Vec2) -> &mut Self {
        self.send(CursorMoved { window: self.window, position, delta: None })
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.send(MouseButtonInput { button, state, window: self.window })
    }

    pub fn click_with(&mut self, button: MouseButton, position: Vec2) -> &mut Self {
        self.point_at(position)
            .mouse(button, ButtonState::Pressed)
            .mouse(button, ButtonState::Released)
    }

    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        self.click_with(MouseButton::Left, position)
    }

    /// Queues a click on each cell of a list.
    pub fn click(&mut self, cells: &str) -> &mut Self {
        for cell in cells.split(' ') {
            let position = self.cell(cell);
            self.click_at(position);
        }
        self
    }

    /// Clicks buttons by their labels, at a person's pace.
    pub fn press(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            let position = self.button(label);
            self.click_at(position).settle().wait(500);
        }
        self
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput { phase, position, window: self.window, force: None, id };
        self.app.world_mut().write_message(touch);
        self.send(touch)
    }

    pub fn tap_at(&mut self, position: Vec2) -> &mut Self {
        self.touch(0, TouchPhase::Started, position).touch(0, TouchPhase::Ended, position)
    }

    pub fn tap(&mut self, cells: &str) -> &mut Self {
        for cell in cells.split(' ') {
            let position = self.cell(cell);
            self.tap_at(position);
        }
        self
    }

    /// A key goes down, or repeats, with the modifiers that the system says are held.
    pub fn key(
        &mut self,
        (key_code, logical_key): (KeyCode, Key),
        modifiers: Modifiers,
        repeat: bool,
    ) -> &mut Self {
        self.app.world_mut().resource_mut::<Backlog>().modifiers.push_back(modifiers);
        let text = match &logical_key {
            Key::Character(typed) => Some(typed.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: ButtonState::Pressed,
            text,
            repeat,
            window: self.window,
        })
    }

    /// Queues keys, written as `5 Tab Ctrl+z`. With `Held+`, the key is repeating.
    pub fn keys(&mut self, chords: &str) -> &mut Self {
        for chord in chords.split(' ') {
            let has = |name| chord.contains(&format!("{name}+"));
            let modifiers = Modifiers {
                shift: has("Shift"),
                control: has("Ctrl"),
                logo: has("Cmd"),
                alt: has("Alt"),
            };
            self.key(key_named(chord.rsplit('+').next().unwrap()), modifiers, has("Held"));
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for letter in text.chars().map(String::from) {
            self.key(key_named(if letter == " " { "Space" } else { &letter }), default(), false);
        }
        self
    }
}

/// A save that is never there, and takes every write.
struct Nowhere;

impl Storage for Nowhere {
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn write(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn keep_aside(&self) -> io::Result<String> {
        Err(io::ErrorKind::NotFound.into())
    }
}

fn key_named(name: &str) -> (KeyCode, Key) {
    match name {
        "Home" => (KeyCode::Home, Key::Home),
        "End" => (KeyCode::End, Key::End),
        "Backspace" => (KeyCode::Backspace, Key::Backspace),
        "Tab" => (KeyCode::Tab, Key::Tab),
        "Enter" => (KeyCode::Enter, Key::Enter),
        "Space" => (KeyCode::Space, Key::Space),
        "Esc" => (KeyCode::Escape, Key::Escape),
        "Left" => (KeyCode::ArrowLeft, Key::ArrowLeft),
        "Right" => (KeyCode::ArrowRight, Key::ArrowRight),
        "Up" => (KeyCode::ArrowUp, Key::ArrowUp),
        "Down" => (KeyCode::ArrowDown, Key::ArrowDown),
        // What is typed counts before where the key is, so any code will do.
        typed => (KeyCode::Backquote, Key::Character(typed.into())),
    }
}
