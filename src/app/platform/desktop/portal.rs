//! Linux's dark mode and reduced motion, which the desktop portal publishes on D-Bus.

use std::sync::{Arc, Mutex};
use std::thread;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

use crate::app::Step;
use crate::app::theme::SystemPreferences;

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const PORTAL_PATH: &str = "/org/freedesktop/portal/desktop";
const SETTINGS: &str = "org.freedesktop.portal.Settings";
const APPEARANCE: &str = "org.freedesktop.appearance";
const GNOME: &str = "org.gnome.desktop.interface";

pub(super) fn plugin(app: &mut App) {
    let latest = Arc::new(Mutex::new(SystemPreferences::default()));
    let (shared, waker) =
        (Arc::clone(&latest), (*app.world().resource::<EventLoopProxyWrapper>()).clone());
    // On a thread, since the portal may be slow to answer. Without one, the defaults stand.
    let _ = thread::Builder::new().spawn(move || {
        watch(&Connection::session()?, |preferences| {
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

fn watch(bus: &Connection, report: impl Fn(SystemPreferences)) -> zbus::Result<()> {
    let portal = Proxy::new(bus, PORTAL, PORTAL_PATH, SETTINGS)?;
    let changes = portal.receive_signal("SettingChanged")?;
    let is = |namespace: &str, key: &str, wanted: Value| {
        let reply: zbus::Result<OwnedValue> = portal.call("Read", &(namespace, key));
        reply.is_ok_and(|value| value.downcast_ref::<Value>().is_ok_and(|value| value == wanted))
    };
    let read = || {
        report(SystemPreferences {
            dark: is(APPEARANCE, "color-scheme", Value::U32(1)),
            // Few portals have the first key yet.
            reduced_motion: is(APPEARANCE, "reduced-motion", Value::U32(1))
                || is(GNOME, "enable-animations", Value::Bool(false)),
        })
    };
    read();
    changes.for_each(|_| read());
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    use std::sync::mpsc;
    use std::time::Duration;

    use zbus::blocking::connection::Builder;

    use super::*;

    /// As on today's distributions: dark mode and GNOME's key, but no `reduced-motion`.
    struct Portal {
        has_animations: bool,
    }

    #[zbus::interface(name = "org.freedesktop.portal.Settings")]
    impl Portal {
        fn read(&self, namespace: &str, key: &str) -> zbus::fdo::Result<Value<'static>> {
            let value = match (namespace, key) {
                (APPEARANCE, "color-scheme") => Value::U32(1),
                (GNOME, "enable-animations") => Value::Bool(self.has_animations),
                _ => return Err(zbus::fdo::Error::Failed("no such setting".into())),
            };
            Ok(Value::Value(Box::new(value)))
        }
    }

    #[test]
    fn turning_off_gnomes_animations_reduces_motion() {
        let mut daemon = Command::new("dbus-daemon");
        daemon.args(["--session", "--print-address"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut daemon = daemon.spawn().unwrap();
        let address =
            BufReader::new(daemon.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let bus = || Builder::address(address.as_str()).unwrap();
        let portal = bus().serve_at(PORTAL_PATH, Portal { has_animations: true }).unwrap();
        let portal = portal.name(PORTAL).unwrap().build().unwrap();

        let (game, (sender, reports)) = (bus().build().unwrap(), mpsc::channel());
        thread::spawn(move || watch(&game, |now| _ = sender.send((now.dark, now.reduced_motion))));
        let before = reports.recv_timeout(Duration::from_secs(30));
        let settings = portal.object_server().interface::<_, Portal>(PORTAL_PATH).unwrap();
        settings.get_mut().has_animations = false;
        let change = (GNOME, "enable-animations", Value::Bool(false));
        portal.emit_signal(None::<&str>, PORTAL_PATH, SETTINGS, "SettingChanged", &change).unwrap();
        let after = reports.recv_timeout(Duration::from_secs(30));

        daemon.kill().and_then(|()| daemon.wait()).unwrap();
        assert_eq!([before, after], [Ok((true, false)), Ok((true, true))]);
    }
}
