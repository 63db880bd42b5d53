//! A network that can fail, between the terminals and a server.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub struct Relay {
    pub address: String,
    faults: Arc<Mutex<Faults>>,
}

#[derive(Default)]
struct Faults {
    target: String,
    /// How many bytes may pass before the next cut, and where that number comes from.
    cuts: Option<(usize, fastrand::Rng)>,
    connections: usize,
    /// So many of the first connections stay open, but carry nothing.
    silenced: usize,
}

impl Relay {
    pub fn to(target: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay =
            Self { address: listener.local_addr().unwrap().to_string(), faults: Arc::default() };
        relay.redirect(target);
        let faults = Arc::clone(&relay.faults);
        thread::spawn(move || listener.incoming().for_each(|near| drop(connect(near, &faults))));
        relay
    }

    /// Lets a server come back on another port, since another test may have taken its old one.
    pub fn redirect(&self, target: &str) {
        self.faults.lock().unwrap().target = target.to_owned();
    }

    /// From now on, cuts connections in either direction and in the middle of anything.
    pub fn cut_at_random(&self, seed: u64) {
        self.faults.lock().unwrap().cuts = Some((0, fastrand::Rng::with_seed(seed)));
    }

    /// As when a laptop moves to another network: nothing says that its connections are dead.
    pub fn silence(&self) {
        let mut faults = self.faults.lock().unwrap();
        faults.silenced = faults.connections;
    }
}

fn connect(near: io::Result<TcpStream>, faults: &Arc<Mutex<Faults>>) -> io::Result<()> {
    let mut state = faults.lock().unwrap();
    let (near, far) = (near?, TcpStream::connect(&state.target)?);
    let number = state.connections;
    state.connections += 1;
    for (from, to) in [(near.try_clone()?, far.try_clone()?), (far, near)] {
        let faults = Arc::clone(faults);
        thread::spawn(move || {
            let _ = carry(&from, &to, number, &faults);
            let _ = [from, to].map(|stream| stream.shutdown(Shutdown::Both));
        });
    }
    Ok(())
}

fn carry(
    mut from: &TcpStream,
    mut to: &TcpStream,
    number: usize,
    faults: &Mutex<Faults>,
) -> io::Result<()> {
    to.set_nodelay(true)?;
    let mut bytes = [0; 4096];
    while let length @ 1.. = from.read(&mut bytes)? {
        let mut faults = faults.lock().unwrap();
        match &mut faults.cuts {
            Some((left, luck)) if *left < length => {
                return to.write_all(&bytes[..std::mem::replace(left, luck.usize(500..6_000))]);
            }
            Some((left, _)) => *left -= length,
            None => {}
        }
        if number >= faults.silenced {
            to.write_all(&bytes[..length])?;
        }
    }
    Ok(())
}
