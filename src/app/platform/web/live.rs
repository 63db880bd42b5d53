//! Live play from the page, over its WebSockets, on the server that the page came from.

use std::cell::RefCell;
use std::collections::VecDeque;

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{inbox, page};
use crate::app::rules::{Sheet, Wire};
use crate::app::ui::InviteFriend;
use crate::online::{Client, SocketEvent, SocketId};
use crate::series::{Intent, Invitation};

thread_local! {
    static HEARD: RefCell<VecDeque<(SocketId, SocketEvent)>> = const { RefCell::new(VecDeque::new()) };
}

pub(super) fn plugin(app: &mut App) {
    let mut open = Vec::new();
    app.insert_non_send(Wire(Box::new(move |client| next_event(client, &mut open))));
    app.add_observer(invite);
}

/// `what` is `open`, `close`, or `message` with its text.
#[wasm_bindgen]
pub fn hear(id: u32, what: &str, text: String) {
    let event = match what {
        "open" => SocketEvent::Opened,
        "close" => SocketEvent::Closed,
        _ => SocketEvent::Text(text),
    };
    HEARD.with_borrow_mut(|heard| heard.push_back((SocketId(id), event)));
    inbox::wake();
}

fn next_event(client: &mut Client, open: &mut Vec<SocketId>) -> Option<(SocketId, SocketEvent)> {
    for id in open.extract_if(.., |id| client.sockets().all(|(wanted, _)| wanted != *id)) {
        page::keep_open(id.0, None);
        HEARD.with_borrow_mut(|heard| heard.retain(|(from, _)| *from != id));
    }
    for (id, address) in client.sockets() {
        if !open.contains(&id) {
            page::keep_open(id.0, Some(address));
            open.push(id);
        }
    }
    for &id in open.iter() {
        client.outgoing(id).iter().for_each(|text| page::send(id.0, text));
    }
    let (id, event) = HEARD.with_borrow_mut(VecDeque::pop_front)?;
    // Only now, so that nothing meant for one connection goes out on the next.
    if event == SocketEvent::Closed {
        page::reconnect_soon(id.0);
    }
    Some((id, event))
}

fn invite(
    invite: On<InviteFriend>,
    mut intents: MessageWriter<Intent>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    if let Ok(server) = page::home().parse() {
        let InviteFriend { variant, play_as, clock } = *invite;
        intents.write(Intent::Invite(Invitation {
            server,
            is_hosted: false,
            variant,
            play_as,
            clock,
        }));
        sheet.set(Sheet::Invite);
    }
}
