//! A private X server with a window manager, and the game on it.

use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::fs::FileExt,
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;

const CENTRE: (i32, i32) = (7, 7);

/// A child process that ends with its handle.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    pub game: Option<Process>,
    pub window: String,
    cursor: (i32, i32),
    display: String,
    folder: tempfile::TempDir,
    _servers: Vec<Process>,
    /// The server keeps its pixels in a file here.
    screen: tempfile::TempDir,
    /// The software renderer takes a core, so desktops take turns.
    _turn: Option<MutexGuard<'static, ()>>,
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(45), "gave up waiting for {what}");
        sleep(Duration::from_millis(50));
    }
}

fn indices(point: &str) -> (i32, i32) {
    (i32::from(point.as_bytes()[0] - b'a'), point[1..].parse::<i32>().unwrap() - 1)
}

/// Where a point of a 15×15 board is in a window of the first size.
pub fn place_of(point: &str) -> (i32, i32) {
    let (column, row) = indices(point);
    (415 + 46 * (column - 7), 385 - 46 * (row - 7))
}

impl Desktop {
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self::in_turn(Some(TURN.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// For a test with two players.
    pub fn pair() -> [Self; 2] {
        [Self::new(), Self::in_turn(None)]
    }

    fn in_turn(turn: Option<MutexGuard<'static, ()>>) -> Self {
        let screen = tempfile::tempdir().unwrap();
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24", "-fbdir"])
            .arg(screen.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("Xvfb is needed: scripts/test installs it"));
        let display =
            format!(":{}", BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap());
        let manager = Command::new("openbox")
            .env("DISPLAY", &display)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let desktop = Self {
            game: None,
            window: String::new(),
            cursor: CENTRE,
            display,
            folder: tempfile::tempdir().unwrap(),
            screen,
            _servers: vec![Process(manager), server],
            _turn: turn,
        };
        wait_for("the window manager", || desktop.xdotool(&["get_num_desktops"]));
        desktop
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn command(&self) -> Command {
        self.on_this_desktop(Command::new(env!("CARGO_BIN_EXE_tengen")))
    }

    pub fn on_this_desktop(&self, mut command: Command) -> Command {
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
            .env("TENGEN_HOME", self.folder.path())
            .env("GTK_A11Y", "none")
            .current_dir(self.folder.path())
            .args(["--lang", "en"]);
        command
    }

    /// Kills the game if it runs, and starts it again.
    pub fn launch(&mut self, arguments: &[&str]) {
        let mut command = self.command();
        command.args(arguments);
        self.run(command);
    }

    pub fn run(&mut self, mut command: Command) {
        self.game = None;
        wait_for("the old window to go", || self.find("tengen").is_none().then_some(()));
        self.game = Some(Process(command.stderr(fs::File::create(self.path("errors.log")).unwrap()).spawn().unwrap()));
        self.window = self.focus("tengen");
        self.cursor = CENTRE;
        self.settle();
    }

    fn find(&self, class: &str) -> Option<String> {
        Some(self.xdotool(&["search", "--onlyvisible", "--class", class])?.lines().next()?.to_owned())
    }

    pub fn focus(&self, class: &str) -> String {
        let window = wait_for(class, || self.find(class));
        self.xdotool(&["windowactivate", "--sync", &window]);
        window
    }

    /// Waits until the game has nothing more to do, or plainly has a long job.
    pub fn settle(&self) {
        let ticks = || {
            let status =
                fs::read_to_string(format!("/proc/{}/stat", self.game.as_ref().unwrap().0.id())).unwrap_or_default();
            status.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>()
        };
        let started = Instant::now();
        let mut before = ticks();
        while started.elapsed() < Duration::from_secs(60) {
            sleep(Duration::from_millis(300));
            if std::mem::replace(&mut before, ticks()) + 1 >= before {
                return;
            }
        }
    }

    pub fn xdotool(&self, arguments: &[&str]) -> Option<String> {
        let output = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Asks the window to close, as its × and Alt+F4 do.
    pub fn close_window(&self) {
        self.wmctrl(&["-c", &self.window]);
    }

    pub fn wmctrl(&self, arguments: &[&str]) {
        let status = Command::new("wmctrl").arg("-i").args(arguments).env("DISPLAY", &self.display).status();
        assert!(status.unwrap().success());
    }

    pub fn expect_exit(&mut self) {
        let game = &mut self.game.as_mut().unwrap().0;
        assert!(wait_for("the game to end", || game.try_wait().unwrap()).success());
    }

    pub fn expect_title(&self, title: &str) {
        let is_it = || self.xdotool(&["getwindowname", &self.window]).filter(|name| name.trim() == title);
        wait_for(&format!("the title `{title}`"), is_it);
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&["key"].into_iter().chain(keys.split_whitespace()).collect::<Vec<_>>()).unwrap();
    }

    pub fn click_at(&self, x: i32, y: i32) {
        self.xdotool(&[
            "mousemove",
            "--window",
            &self.window,
            &x.to_string(),
            &y.to_string(),
            "sleep",
            "0.1",
            "click",
            "1",
        ])
        .unwrap();
    }

    /// Where the pointer is, without waiting for it.
    pub fn start_click(&self) -> Child {
        Command::new("xdotool").args(["click", "1"]).env("DISPLAY", &self.display).spawn().unwrap()
    }

    /// Clicks a little off a point.
    pub fn click(&mut self, point: &str) {
        self.cursor = indices(point);
        let (x, y) = place_of(point);
        self.click_at(x + 9, y - 7);
    }

    /// Walks the cursor to each point and presses Enter.
    pub fn enter(&mut self, points: &str) {
        self.enter_holding("", points);
    }

    /// The same in a record, where the plain arrows step through the moves.
    pub fn enter_in_record(&mut self, points: &str) {
        self.enter_holding("shift+", points);
    }

    fn enter_holding(&mut self, modifier: &str, points: &str) {
        let walk = |steps: i32, back: &str, forward: &str| {
            format!("{modifier}{} ", if steps > 0 { forward } else { back }).repeat(steps.unsigned_abs() as usize)
        };
        for (column, row) in points.split(' ').map(indices) {
            let across = walk(column - self.cursor.0, "Left", "Right");
            let up = walk(row - self.cursor.1, "Down", "Up");
            self.keys(&format!("{across}{up}Return"));
            self.cursor = (column, row);
        }
    }

    /// The game has put the cursor back on the centre point, as it does on each new screen.
    pub fn reset_cursor(&mut self) {
        self.cursor = CENTRE;
    }

    /// The game in a file, as `tengen-cli show` gives it.
    pub fn show(&self, name: &str) -> Option<Value> {
        let output = Command::new(env!("CARGO_BIN_EXE_tengen-cli"))
            .args(["show", "--json"])
            .arg(self.path(name))
            .output()
            .unwrap();
        Some(serde_json::from_slice::<Value>(&output.stdout).ok()?["games"][0].take())
    }

    /// Waits until the file's game has this many stones, and gives it.
    pub fn expect(&self, name: &str, stones: usize) -> Value {
        wait_for(&format!("{stones} stones in {name}"), || {
            self.show(name).filter(|game| game["moves"].as_array().unwrap().len() == stones)
        })
    }

    /// One pixel of the window, as the X server holds it. It is quick enough to time a frame by.
    pub fn pixel_watcher(&self, x: i32, y: i32) -> impl Fn() -> [u8; 3] + use<> {
        self.xdotool(&["mousemove", "--window", &self.window, &x.to_string(), &y.to_string()]);
        let place = self.xdotool(&["getmouselocation"]).unwrap();
        let [x, y] = [0, 1].map(|field| place.split(' ').nth(field).unwrap()[2..].parse::<u64>().unwrap());
        self.xdotool(&["mousemove", "0", "0"]);
        let screen = fs::File::open(self.screen.path().join("Xvfb_screen0")).unwrap();
        let offset = screen.metadata().unwrap().len() - 4 * 1400 * 900 + 4 * (1400 * y + x);
        move || {
            let mut pixel = [0; 3];
            screen.read_exact_at(&mut pixel, offset).unwrap();
            pixel
        }
    }

    /// Whether a patch of this colour is on the screen.
    pub fn shows_colour(&self, hex: u32) -> bool {
        const PATCH: usize = 40;
        let file = fs::read(self.screen.path().join("Xvfb_screen0")).unwrap();
        let [blue, green, red, _] = hex.to_le_bytes();
        let is_it = |pixel: &&[u8]| pixel.iter().zip([blue, green, red]).all(|(own, wanted)| own.abs_diff(wanted) <= 1);
        file.rchunks_exact(4).filter(is_it).count() >= PATCH
    }

    pub fn expect_text(&self, name: &str, part: &str) {
        wait_for(&format!("`{part}` in {name}"), || self.read(name).contains(part).then_some(()));
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let errors = self.read("errors.log");
        if std::thread::panicking() {
            eprintln!("{errors}\n{}", self.read("autosave.ron"));
        } else {
            assert!(!errors.contains("panicked"), "{errors}");
        }
    }
}
