//! The server's figures, in Prometheus's text format.

use std::fmt::Display;

use super::Server;
use super::monitor::{Causes, Counter};

pub(super) const MEDIA_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

pub(super) fn page(server: &Server) -> String {
    let (monitor, health) = (&server.monitor, server.rooms.store.health());
    let is_healthy = u8::from(health.troubles().is_empty());
    [
        gauge("healthy", "1 if /health answers 200.", is_healthy),
        gauge("connections", "Players and watchers who are connected.", server.slots.taken()),
        gauge("rooms", "Rooms that are stored.", health.rooms),
        counter("rooms_created", "Rooms that were made.", &monitor.rooms_created),
        counter("acts", "Moves and other acts that were answered.", &monitor.acts),
        counter("denied_acts", "Acts that were denied.", &monitor.denied_acts),
        by_cause("refusals", "Connections that were turned away.", "reason", &monitor.refusals),
        by_cause("failures", "Work that the server could not do.", "to", &monitor.failures),
    ]
    .concat()
}

fn gauge(name: &str, help: &str, value: impl Display) -> String {
    family(name, "gauge", help, [format!(" {value}")])
}

fn counter(name: &str, help: &str, counter: &Counter) -> String {
    family(&format!("{name}_total"), "counter", help, [format!(" {}", counter.get())])
}

fn by_cause(name: &str, help: &str, label: &str, causes: &Causes) -> String {
    let sample = |(cause, count)| format!("{{{label}=\"{cause}\"}} {count}");
    family(&format!("{name}_total"), "counter", help, causes.counts().into_iter().map(sample))
}

/// Each sample is what follows the name on its line.
fn family(name: &str, kind: &str, help: &str, samples: impl IntoIterator<Item = String>) -> String {
    let name = format!("tic_tac_toe_{name}");
    let samples: String = samples.into_iter().map(|sample| format!("{name}{sample}\n")).collect();
    format!("# HELP {name} {help}\n# TYPE {name} {kind}\n{samples}")
}
