//! Starts a server, plays many timed games of Ultimate on it at once, and times every move. A tenth
//! as many more keep running out of time meanwhile, which shows how promptly time is called.
//!
//! Usage: `bench-online SERVER GAMES SECONDS`

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tic_tac_toe::game::{Game, Mark, Variant};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const BETWEEN_MOVES: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(20);
/// Games begin at any stage up to this, so that messages have their usual sizes and some games end.
const LONGEST_OPENING: usize = 40;
/// Nobody runs out of this one.
const LONG_CLOCK: &str = "10+5";
/// With the time that it gives.
const SHORT_CLOCK: (&str, Duration) = ("0.05+0", Duration::from_secs(3));

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;
type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

struct Room {
    /// X's, then O's.
    sockets: [Socket; 2],
    game: Game,
    step: u32,
    round: u32,
    /// When the player to move heard that it was their turn.
    turn_began: Instant,
    luck: fastrand::Rng,
}

impl Room {
    async fn open(server: &str, number: u64, clock: &str) -> Fallible<Self> {
        let enter = async |kind: &str, seat: u8| -> Fallible<Socket> {
            let url = format!("{}rooms/{number:010}", server.replace("http", "ws"));
            let config = WebSocketConfig::default().read_buffer_size(2048);
            let (mut socket, _) = connect_async_with_config(url, Some(config), true).await?;
            let hello = json!({
                "type": kind, "version": 2, "secret": format!("{seat:032}"), "name": "Somebody",
                "board": "ultimate", "mark": "x", "clock": clock,
            });
            socket.send(Message::text(hello.to_string())).await?;
            wait_for(&mut socket, "welcome").await?;
            Ok(socket)
        };
        let sockets = [enter("create", 0).await?, enter("join", 1).await?];
        let (game, luck) = (Game::new(Variant::Ultimate), fastrand::Rng::with_seed(number));
        let mut room = Self { sockets, game, step: 1, round: 1, turn_began: Instant::now(), luck };
        let opening = if clock == LONG_CLOCK { room.luck.usize(..=LONGEST_OPENING) } else { 0 };
        for _ in 0..opening {
            room.play().await?;
        }
        Ok(room)
    }

    /// Gives the moment when the other player had the move, which the server stores first.
    async fn play(&mut self) -> Fallible<Instant> {
        let mover = usize::from(self.game.position().turn() == Mark::O);
        let place = self.luck.choice(self.game.position().legal_moves()).ok_or("no move")?;
        let (step, elapsed) = (self.step, self.turn_began.elapsed().as_millis());
        let act =
            json!({ "type": "move", "step": step, "place": place.to_string(), "elapsed": elapsed });
        self.sockets[mover].send(Message::text(act.to_string())).await?;
        self.game.play(place)?;
        self.step += 1;
        wait_for(&mut self.sockets[1 - mover], &format!(r#""step":{},"#, self.step)).await?;
        let arrived = Instant::now();
        self.turn_began = arrived;
        wait_for(&mut self.sockets[mover], r#""denied":null"#).await?;
        if self.game.position().outcome().is_some() {
            self.rematch().await?;
        }
        Ok(arrived)
    }

    async fn rematch(&mut self) -> Fallible<()> {
        let act = json!({ "type": "rematch", "round": self.round });
        for socket in &mut self.sockets {
            socket.send(Message::text(act.to_string())).await?;
            wait_for(socket, r#""denied":null"#).await?;
        }
        self.sockets.reverse();
        self.turn_began = Instant::now();
        (self.game, self.step, self.round) =
            (Game::new(Variant::Ultimate), self.step + 1, self.round + 1);
        Ok(())
    }

    /// Times run from when a move was due, so that no stall on either side can hide.
    async fn keep_playing(mut self, start: Instant, moves: u32) -> Fallible<(Vec<Duration>, Self)> {
        let first = start + BETWEEN_MOVES.mul_f64(self.luck.f64());
        let mut delays = Vec::new();
        for due in (0..moves).map(|index| first + BETWEEN_MOVES * index) {
            sleep_until(due).await;
            delays.push(self.play().await? - due);
        }
        Ok((delays, self))
    }

    /// Both move, and X stalls. Each time runs from when X's was up until O has been told.
    async fn keep_stalling(
        mut self,
        start: Instant,
        end: Instant,
    ) -> Fallible<(Vec<Duration>, Self)> {
        sleep_until(start + SHORT_CLOCK.1.mul_f64(self.luck.f64())).await;
        let mut delays = Vec::new();
        while Instant::now() + SHORT_CLOCK.1 < end {
            self.play().await?;
            // X's turn cannot begin before O's move is sent, so this errs on the long side.
            let due = Instant::now() + SHORT_CLOCK.1;
            self.play().await?;
            self.step += 1;
            wait_for(&mut self.sockets[1], &format!(r#""step":{},"#, self.step)).await?;
            delays.push(Instant::now().checked_duration_since(due).ok_or("time was called early")?);
            self.rematch().await?;
        }
        Ok((delays, self))
    }

    /// Reads, and so answers pings, as a real client does all the time.
    async fn idle_until(&mut self, end: impl Future) {
        let [x, o] = &mut self.sockets;
        let read_on = async |socket: &mut Socket| while let Some(Ok(_)) = socket.next().await {};
        tokio::select! {
            _ = end => {}
            () = read_on(x) => {}
            () = read_on(o) => {}
        }
    }
}

async fn wait_for(socket: &mut Socket, part: &str) -> Fallible<()> {
    loop {
        let message = timeout(PATIENCE, socket.next()).await?.ok_or("the server hung up")??;
        if message.to_text()?.contains(part) {
            return Ok(());
        }
    }
}

struct Server(Child);

impl Server {
    fn cpu_seconds(&self) -> Fallible<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id()))?;
        let ticks = stat.split(' ').skip(13).take(2).map(str::parse::<f64>);
        Ok(ticks.sum::<Result<f64, _>>()? / 100.0)
    }

    fn peak_megabytes(&self) -> Fallible<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let figure = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        Ok(figure.ok_or("no figure for memory")?.parse::<f64>()? * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn summary(mut delays: Vec<Duration>, of: &str) -> String {
    delays.sort();
    let at = |share: f64| delays.get((delays.len().saturating_sub(1) as f64 * share) as usize);
    let [median, p99, worst] = [0.5, 0.99, 1.0].map(|share| at(share).copied().unwrap_or_default());
    let count = delays.len();
    format!("{count} {of}: median {median:.1?}, 99th percentile {p99:.1?}, worst {worst:.1?}")
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Fallible<()> {
    let [_, program, games, seconds] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bench-online SERVER GAMES SECONDS".into());
    };
    let (games, moves) = (games.parse::<u64>()?, seconds.parse::<u32>()? / 2);
    let all = games + games / 10;
    // Beside the program, since the folder for temporary files may not be on a disk.
    let data = tempfile::tempdir_in(std::path::Path::new(program).with_file_name(""))?;
    let mut command = Command::new(program);
    command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data.path());
    command.arg(format!("--max-rooms-per-address={all}"));
    command.arg(format!("--max-connections-per-address={}", 2 * all));
    let mut server = Server(command.stdout(Stdio::piped()).spawn()?);
    let line = BufReader::new(server.0.stdout.take().ok_or("no output")?).lines().next();
    let url = line.ok_or("the server did not start")??.replace("Listening on ", "");

    let (go, start) = tokio::sync::watch::channel(Instant::now());
    let clock = |number| if number < games { LONG_CLOCK } else { SHORT_CLOCK.0 };
    let opening = futures_util::stream::iter(0..all).map(|it| Room::open(&url, it, clock(it)));
    let (mut opening, mut tasks) = (opening.buffered(100), Vec::new());
    while let Some(room) = opening.next().await {
        let (mut room, mut start, plays) = (room?, start.clone(), tasks.len() < games as usize);
        tasks.push(tokio::spawn(async move {
            room.idle_until(start.changed()).await;
            let start = *start.borrow();
            if plays {
                room.keep_playing(start, moves).await
            } else {
                room.keep_stalling(start, start + BETWEEN_MOVES * moves).await
            }
        }));
    }

    let (began, cpu_before) = (Instant::now() + Duration::from_secs(1), server.cpu_seconds()?);
    go.send(began)?;
    // The rooms are kept until all are done, so that the load never thins out.
    let (mut moves, mut calls, mut rooms) = (Vec::new(), Vec::new(), Vec::new());
    for task in tasks {
        let (delays, room) = task.await??;
        if rooms.len() < games as usize { &mut moves } else { &mut calls }.extend(delays);
        rooms.push(room);
    }
    let cpu = 100.0 * (server.cpu_seconds()? - cpu_before) / began.elapsed().as_secs_f64();
    println!(
        "{games} games; {}; {}; server {:.0} MB at most, {cpu:.0}% of a core",
        summary(moves, "moves"),
        summary(calls, "calls of time"),
        server.peak_megabytes()?,
    );
    Ok(())
}
