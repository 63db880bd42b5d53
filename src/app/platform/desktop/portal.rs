//! Linux's dark mode and reduced motion, which the desktop portal publishes on D-Bus.

use std::sync::{Arc, Mutex};
use std::thread;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

use crate::app::Step;
use crate::app::theme::SystemPreferences;

pub(super) fn plugin(app: &mut App) {
    let latest = Arc::new(Mutex::new(SystemPreferences::default()));
    let (shared, waker) =
        (Arc::clone(&latest), (*app.world().resource::<EventLoopProxyWrapper>()).clone());
    // On a thread, since the portal may be slow to answer. Without one, the defaults stand.
    let _ = thread::Builder::new().spawn(move || {
        watch(|preferences| {
            if let Ok(mut latest) = shared.lock() {
                *latest = preferences;
            }
            let _ = waker.send_event(WinitUserEvent::WakeUp);
        })
    });
    let follow_portal = move |mut system: ResMut<SystemPreferences>| {
        if let Ok(latest) = latest.lock() {
            system.set_if_neq(*latest);
        }
    };
    app.add_systems(PreUpdate, follow_portal.in_set(Step::Think));
}

fn watch(report: impl Fn(SystemPreferences)) -> zbus::Result<()> {
    const APPEARANCE: &str = "org.freedesktop.appearance";
    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, APPEARANCE)])?;
    // For both keys, 1 means yes.
    let is_on = |key: &str| {
        let reply: zbus::Result<OwnedValue> = portal.call("Read", &(APPEARANCE, key));
        reply.is_ok_and(|value| value.downcast_ref::<u32>() == Ok(1))
    };
    let read = || {
        report(SystemPreferences {
            dark: is_on("color-scheme"),
            reduced_motion: is_on("reduced-motion"),
        })
    };
    read();
    changes.for_each(|_| read());
    Ok(())
}
