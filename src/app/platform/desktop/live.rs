//! Live play from the window: sockets, and a server inside the game when no other is named.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::Step;
use crate::app::rules::{Board, Cue, Elsewhere, Sheet, ShownGame, Wire};
use crate::app::theme::Settings;
use crate::app::ui::{InviteFriend, Network, News};
use crate::language::{Phrase, say};
use crate::online::{Event as LiveEvent, Fault, Host, Sockets, StartError};
use crate::options::LiveStart;
use crate::series::{Intent, Invitation, ServerUrl};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let mut sockets = Sockets::new(move || {
        proxy.iter().for_each(|proxy| _ = proxy.send_event(WinitUserEvent::WakeUp))
    });
    app.insert_non_send(Wire(Box::new(move |client| sockets.next_event(client))));
    app.insert_resource(Network { can_invite: true, ..default() });
    app.add_observer(invite).add_systems(Startup, start_as_asked);
    // Before the rules, so that the server is up by the time that the first socket opens.
    app.add_systems(OnEnter(Sheet::Invite), check_address);
    app.add_systems(PreUpdate, host_again.run_if(resource_changed::<Board>).in_set(Step::Think));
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

    /// Tests host on the loopback address, where nobody else can reach them.
    #[cfg(test)]
    pub fn running(host: Host) -> Self {
        Self { folder: None, host: Some(host), start: None }
    }

    /// Starts the server if need be, and gives this computer's address as it is now.
    fn address(&mut self, network: &mut Network) -> Result<ServerUrl, News> {
        let host = self.host.take().map_or_else(|| Host::start(self.folder.as_deref()), Ok);
        let host = self.host.insert(host.map_err(|error| News::CannotHost(cause(error)))?);
        network.has_web_build = host.has_web_build();
        Ok(host.url())
    }
}

fn cause(error: StartError) -> Phrase {
    match error {
        StartError::NoNetwork => say!("host-no-network"),
        StartError::DataInUse(_) => say!("host-in-use"),
        StartError::Damaged(path, _) => say!("host-damaged", path = path.display().to_string()),
        StartError::NewerData(..) => say!("host-newer"),
        StartError::Data(_, cause) => say!("host-failed", cause = cause),
        StartError::Listen(_, cause) | StartError::Web(_, cause) | StartError::System(cause) => {
            say!("host-failed", cause = cause.to_string())
        }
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
                variant: board.series().game().variant(),
                play_as: board.series().seats().play_as(),
                clock: board.series().current().time_control(),
            });
        }
        None => {}
    }
}

fn invite(
    invite: On<InviteFriend>,
    settings: Res<Settings>,
    mut hosting: ResMut<Hosting>,
    mut network: ResMut<Network>,
    mut intents: MessageWriter<Intent>,
    mut news: MessageWriter<News>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let InviteFriend { variant, play_as, clock } = *invite;
    match settings.server.clone().map_or_else(|| hosting.address(&mut network), Ok) {
        Ok(server) => {
            intents.write(Intent::Invite(Invitation {
                server,
                is_hosted: settings.server.is_none(),
                variant,
                play_as,
                clock,
            }));
            sheet.set(Sheet::Invite);
        }
        Err(trouble) => _ = news.write(trouble),
    }
}

/// The games that were hosted here need their server back, whichever game is on the screen.
fn host_again(
    board: Res<Board>,
    mut cues: MessageReader<Cue>,
    mut elsewhere: MessageReader<Elsewhere>,
    mut hosting: ResMut<Hosting>,
    mut network: ResMut<Network>,
    shown_game: Res<ShownGame>,
    mut intents: MessageWriter<Intent>,
    mut news: MessageWriter<News>,
) {
    let shown = board.series().current();
    let is_newly_shown = shown_game.is_changed();
    // This computer may have another address now, or a window that was hosting may have closed.
    let lost = LiveEvent::Fault(Fault::Unreachable);
    let losses = cues.read().filter(|&&cue| cue == Cue::Live(lost)).count()
        + elsewhere.read().filter(|news| news.1 == lost).count();
    if (!is_newly_shown && losses == 0) || board.series().list().hosted_at().next().is_none() {
        return;
    }
    match hosting.address(&mut network) {
        Ok(server) if board.series().list().hosted_at().any(|old| *old != server) => {
            intents.write(Intent::Rehost(server));
        }
        // A second window cannot host, and says so only if the player is looking at such a game.
        Err(trouble) if shown.open_room().is_some_and(|live| live.is_hosted) => {
            news.write(trouble);
        }
        Ok(_) | Err(_) => {}
    }
}

/// This computer may have another address by the time that its link is shown again.
fn check_address(board: Res<Board>, hosting: Res<Hosting>, mut intents: MessageWriter<Intent>) {
    if let Some(server) = hosting.host.as_ref().map(Host::url)
        && board.series().list().hosted_at().any(|old| *old != server)
    {
        intents.write(Intent::Rehost(server));
    }
}
