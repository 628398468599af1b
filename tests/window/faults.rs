//! `TENGEN_KILLS` and `TENGEN_SOAK_SECONDS` make the last two tests longer.

use std::{
    fs,
    time::{Duration, Instant},
};

use crate::desktop::Desktop;

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

#[test]
fn a_missing_display_or_driver_is_explained() {
    let desktop = Desktop::new();
    for (name, advice) in [("DISPLAY", "no display"), ("VK_DRIVER_FILES", "mesa-vulkan-drivers")] {
        let output = desktop.command().env(name, "/nowhere").env("VK_ICD_FILENAMES", "/nowhere").output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && errors.contains(advice) && !errors.contains("panicked"), "{errors}");
    }
}

#[test]
fn damaged_files_stop_nothing_and_are_kept() {
    let mut desktop = Desktop::new();
    fs::create_dir(desktop.path("slots")).unwrap();
    for name in ["settings.ron", "autosave.ron", "slots/1.ron", "slots/2.png"] {
        fs::write(desktop.path(name), "(version: 1, oops").unwrap();
    }
    desktop.launch(&[]);
    desktop.keys("Return Return 1 Return Return Return");
    desktop.expect("autosave.ron", 2);
    desktop.expect_text("settings.ron", "new_game");
    for name in ["settings.ron.kept-1", "autosave.ron.kept-1", "slots/1.ron"] {
        assert_eq!(desktop.read(name), "(version: 1, oops");
    }
}

#[test]
fn the_window_stays_open_over_unwritten_work_and_logs_why() {
    let mut desktop = Desktop::new();
    desktop.launch(&["--black", "human"]);
    desktop.expect("autosave.ron", 0);
    fs::remove_file(desktop.path("autosave.ron")).unwrap();
    fs::create_dir(desktop.path("autosave.ron")).unwrap();
    desktop.enter("h8");
    desktop.expect_text("tengen.log", "autosave.ron");
    desktop.close_window();
    desktop.settle();
    assert!(desktop.game.as_mut().unwrap().0.try_wait().unwrap().is_none());
    fs::remove_dir(desktop.path("autosave.ron")).unwrap();
    desktop.keys("Return");
    desktop.expect_exit();
    desktop.expect("autosave.ron", 1);
}

#[test]
fn a_kill_while_saving_leaves_every_file_whole() {
    let mut desktop = Desktop::new();
    let mut rng = fastrand::Rng::with_seed(1);
    desktop.launch(&["--black", "human"]);
    desktop.enter("h8 h9 i9");
    desktop.keys("ctrl+s 1");
    desktop.expect("slots/1.ron", 3);
    for _ in 0..setting("TENGEN_KILLS", 4) {
        desktop.launch(&["--slot", "1"]);
        desktop.keys(&"ctrl+z ctrl+y ctrl+s 1 Return ".repeat(3));
        std::thread::sleep(Duration::from_millis(rng.u64(..700)));
        desktop.game = None;
        assert_eq!(desktop.show("slots/1.ron").unwrap()["moves"][2], "i9");
        assert_eq!(desktop.show("autosave.ron").unwrap()["moves"][1], "h9");
        assert!(
            !desktop.path("slots/1.png").exists() || tiny_skia::Pixmap::load_png(desktop.path("slots/1.png")).is_ok()
        );
    }
}

#[test]
fn random_clicks_keys_and_resizes_break_nothing() {
    const KEYS: &str = "Escape Escape Return Return Return Tab Tab Left Right Up Down shift+Left space Delete Home End 1 2 3 h r a p \
        n t ctrl+z ctrl+y ctrl+s ctrl+n ctrl+c ctrl+v ctrl+o F1";
    let mut desktop = Desktop::new();
    let mut rng = fastrand::Rng::with_seed(setting("TENGEN_SEED", 1));
    let started = Instant::now();
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    let mut size = (1180, 780);
    let mut footprints = Vec::new();
    while started.elapsed().as_secs() < setting("TENGEN_SOAK_SECONDS", 15) {
        // The Quit button is as likely to be hit as any other.
        if desktop
            .game
            .as_mut()
            .is_none_or(|game| game.0.try_wait().unwrap().inspect(|status| assert!(status.success())).is_some())
        {
            let mut command = desktop.command();
            command.env("PATH", desktop.path("nothing")).args(["--white", "level4"]);
            desktop.run(command);
            size = (1180, 780);
        }
        let [x, y] = [rng.i32(0..size.0), rng.i32(0..size.1)].map(|at| at.to_string());
        match rng.u8(..40) {
            0 => {
                size = (rng.i32(800..1350), rng.i32(600..850));
                desktop.xdotool(&[
                    "windowsize",
                    &desktop.window,
                    &size.0.to_string(),
                    &size.1.to_string(),
                    "windowmove",
                    &desktop.window,
                    "0",
                    "0",
                ]);
            }
            1..20 => {
                desktop.xdotool(&["mousemove", "--window", &desktop.window, &x, &y, "click", "1"]);
            }
            _ => desktop.keys(rng.choice(&keys).unwrap()),
        }
        std::thread::sleep(Duration::from_millis(40));
        let status =
            fs::read_to_string(format!("/proc/{}/status", desktop.game.as_ref().unwrap().0.id())).unwrap_or_default();
        let figure = |name: &str| {
            status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse::<u64>().ok())
        };
        footprints.extend(figure("Threads:").zip(figure("VmRSS:")));
        assert!(!desktop.read("errors.log").contains("panicked"), "{}", desktop.read("errors.log"));
    }
    let middles: Vec<_> = footprints
        .chunks(footprints.len().div_ceil(5))
        .map(|part| {
            (part.iter().map(|f| f.0).min().unwrap(), part.iter().map(|f| f.1).sum::<u64>() / part.len() as u64 / 1024)
        })
        .collect();
    println!("{} actions; threads and MB in each fifth: {middles:?}", footprints.len());
    let first = middles[0];
    let last = middles[middles.len() - 1];
    // The thinker's four hash tables, 80 MB in all, are made on first use, and a larger window has larger buffers.
    assert!(last.0 <= first.0 + 2 && last.1 <= first.1 + 160);
}
