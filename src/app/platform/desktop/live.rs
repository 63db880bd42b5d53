//! Live play from the window: a socket, and a server inside the game when no other is named.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::Step;
use crate::app::rules::{Board, Sheet, Wire};
use crate::app::theme::Settings;
use crate::app::ui::{InviteFriend, Network, News};
use crate::online::{Host, Socket};
use crate::options::LiveStart;
use crate::series::{GameId, Intent, Invitation, ServerUrl};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let mut socket = Socket::new(move || {
        proxy.iter().for_each(|proxy| _ = proxy.send_event(WinitUserEvent::WakeUp))
    });
    app.insert_non_send(Wire(Box::new(move |client| socket.next_event(client))));
    app.insert_resource(Network { can_invite: true, ..default() });
    app.add_observer(invite).add_systems(Startup, start_as_asked);
    app.add_systems(Update, host_again.run_if(resource_changed::<Board>).in_set(Step::Theme));
}

#[derive(Resource)]
pub struct Hosting {
    /// Where a hosted game is kept, so that it outlives the window.
    folder: Option<PathBuf>,
    /// Nothing listens until a game needs it.
    host: Option<Host>,
    /// What the command line asked for.
    start: Option<LiveStart>,
}

impl Hosting {
    pub fn new(folder: Option<PathBuf>, start: Option<LiveStart>) -> Self {
        Self { folder, host: None, start }
    }

    fn address(&mut self, network: &mut Network) -> Result<ServerUrl, News> {
        let host = self.host.take().map_or_else(|| Host::start(self.folder.as_deref()), Ok);
        let host = self.host.insert(host.map_err(|error| News::CannotHost(error.to_string()))?);
        network.has_web_build = host.has_web_build();
        Ok(host.url().clone())
    }
}

fn start_as_asked(
    mut commands: Commands,
    board: Res<Board>,
    mut hosting: ResMut<Hosting>,
    mut intents: MessageWriter<Intent>,
) {
    match hosting.start.take() {
        Some(LiveStart::Join(link)) => _ = intents.write(Intent::Join(link)),
        Some(LiveStart::Invite) => {
            commands.trigger(InviteFriend {
                variant: board.game().variant(),
                play_as: board.seats().play_as(),
            });
        }
        None => {}
    }
}

fn invite(
    wish: On<InviteFriend>,
    settings: Res<Settings>,
    mut hosting: ResMut<Hosting>,
    mut network: ResMut<Network>,
    mut intents: MessageWriter<Intent>,
    mut news: MessageWriter<News>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let InviteFriend { variant, play_as } = *wish;
    match settings.server.clone().map_or_else(|| hosting.address(&mut network), Ok) {
        Ok(server) => {
            intents.write(Intent::Invite(Invitation {
                server,
                is_hosted: settings.server.is_none(),
                variant,
                play_as,
            }));
            sheet.set(Sheet::Invite);
        }
        Err(trouble) => _ = news.write(trouble),
    }
}

/// A game that was hosted here needs its server back when it is resumed.
fn host_again(
    board: Res<Board>,
    mut hosting: ResMut<Hosting>,
    mut network: ResMut<Network>,
    mut last_shown: Local<Option<GameId>>,
    mut intents: MessageWriter<Intent>,
    mut news: MessageWriter<News>,
) {
    let entry = board.current();
    let is_new = last_shown.replace(entry.id) != Some(entry.id);
    let Some(live) = entry.open_room().filter(|live| is_new && live.is_hosted) else { return };
    match hosting.address(&mut network) {
        Ok(server) => {
            _ = intents.write_batch((server != live.link.server).then_some(Intent::Rehost(server)))
        }
        Err(trouble) => _ = news.write(trouble),
    }
}
