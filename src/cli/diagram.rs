//! `ubao diagram`.

use std::path::PathBuf;

use clap::Args;

use super::disk::{name_of, shown};
use super::options::{Playing, word};
use super::{Console, Outcome, position, save};
use crate::diagnostic::{Code, Diagnostic, Limit, Log, Source, Span};
#[cfg(feature = "raster")]
use crate::diagram::raster;
use crate::diagram::{Artist, Drawing, Picture, frame_letter, is_figure, strip};
use crate::game::{Played, play_typed};
use crate::i18n::msg;
use crate::rules::{Hole, Position, Side};
use crate::story::Story;
use crate::story::view::{Counts, Frames, Mark, Rows, Target, Theme, View, holes_named};
use crate::typed::move_words;
use crate::verify::{Sequence, wide_enough};

/// A GIF of a move with more seeds sown than this goes by laps.
const MOST_ANIMATED: usize = 240;
const GIF_FRAMES: Limit = Limit::new("limit-animation", 1_000);

/// Draw a position or a move, as SVG, PNG or an animated GIF, or in the terminal
#[derive(Args)]
#[command(after_help = "Examples:
  ubao diagram start --play A6L
  ubao diagram start --mark nyumba=houses --seeds dots --out start.svg
  ubao diagram board.txt --play A5L --frames result --theme plain --width 1200 --out figure.png
  ubao diagram start --play \"A6L* a6R\" --out opening.gif")]
pub(super) struct Diagram {
    #[arg(help = position::HELP)]
    position: String,
    /// A move to show, or several in quotes
    #[arg(long, value_name = "MOVE")]
    play: Option<String>,
    /// The file to write: .svg, .png or .gif [default: the terminal]
    #[arg(long, short, value_name = "FILE", value_parser = figure_file)]
    out: Option<(PathBuf, Kind)>,
    /// Which moments get a picture [default: laps; result for several moves; seeds for a GIF]
    #[arg(long, value_parser = word::<Frames>())]
    frames: Option<Frames>,
    /// Ring holes: A5,a4 or nyumba, kichwa, kimbi or a row letter. May be repeated
    #[arg(long = "mark", value_name = "HOLES[=LABEL]", value_parser = ring)]
    marks: Vec<(Mark, String)>,
    /// Draw an arrow. May be repeated
    #[arg(long = "arrow", value_name = "FROM,TO[=LABEL]", value_parser = arrow)]
    arrows: Vec<(Mark, String)>,
    /// The width of a PNG or GIF, in pixels
    #[arg(long, value_parser = clap::value_parser!(u32).range(16..=16_000))]
    width: Option<u32>,
    /// The board's look
    #[arg(long, default_value = "wood", value_parser = word::<Theme>())]
    theme: Theme,
    /// How counts are shown
    #[arg(long, default_value = "numbers", value_parser = word::<Counts>())]
    seeds: Counts,
    /// The side drawn at the bottom
    #[arg(long, default_value = "south", ignore_case = true, value_parser = word::<Side>())]
    bottom: Side,
    /// `front` leaves out the back rows, unless something happens there
    #[arg(long, default_value = "all", value_parser = word::<Rows>())]
    rows: Rows,
    /// Leave out the hole numbers and row letters
    #[arg(long)]
    no_coordinates: bool,
    /// Leave out the stocks
    #[arg(long)]
    no_stock: bool,
    /// The side to move, if not the position's own
    #[arg(long, ignore_case = true, value_parser = word::<Side>())]
    turn: Option<Side>,
    #[command(flatten)]
    playing: Playing,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Svg,
    Png,
    Gif,
}

fn figure_file(name: &str) -> Result<(PathBuf, Kind), &'static str> {
    let kinds = [(".svg", Kind::Svg), (".png", Kind::Png), (".gif", Kind::Gif)];
    let kind = kinds.into_iter().find(|kind| name.to_lowercase().ends_with(kind.0));
    match kind.ok_or("the name must end in .svg, .png or .gif")?.1 {
        Kind::Png | Kind::Gif if !cfg!(feature = "raster") => {
            Err("this ubao was built without the feature `raster`")
        }
        kind => Ok((name.into(), kind)),
    }
}

fn labelled(text: &str, target: impl Fn(Vec<Hole>) -> Option<Target>) -> Option<(Mark, String)> {
    let (names, label) = text.split_once('=').unwrap_or((text, ""));
    let holes: Vec<_> = names
        .split([',', ' ', '-'])
        .filter(|name| !name.is_empty())
        .map(holes_named)
        .collect::<Option<_>>()?;
    Some((
        Mark { target: target(holes.concat())?, color: None, badge: String::new() },
        label.replace(char::is_control, " "),
    ))
}

fn ring(text: &str) -> Result<(Mark, String), &'static str> {
    labelled(text, |holes| (!holes.is_empty()).then_some(Target::Holes(holes)))
        .ok_or("name holes, such as A5,a4=facing")
}

fn arrow(text: &str) -> Result<(Mark, String), &'static str> {
    labelled(text, Target::arrow).ok_or("name two holes or more, such as a4,A1")
}

fn play(args: &Diagram, opening: Position) -> Result<Vec<Story>, Diagnostic> {
    let source = Source::new("--play", args.play.clone().unwrap_or_default());
    let (log, notation) = (Log::new(&source), args.playing.notation.unwrap_or_default());
    let placed = |typed| (typed, Span::of(typed, &source.text).unwrap_or_default());
    let moves: Vec<_> = move_words(&source.text).map(placed).collect();
    let Played { stories, fault } = play_typed(opening, &moves, notation, &log);
    fault.map_or(Ok(stories), Err)
}

pub(super) fn run(args: &Diagram, console: &Console) -> Outcome {
    if let Some((path, _)) = args.out.as_ref().filter(|out| !save::may_replace(&out.0, is_figure)) {
        return Err(Diagnostic::about(Code::Unwritable, &name_of(path), msg!("not-a-figure")));
    }
    let opening = position::of_argument(&args.position, args.playing.rules(), args.turn, console)?;
    let stories = play(args, opening)?;
    let marks = [&args.marks[..], &args.arrows].concat();
    let kind = args.out.as_ref().map(|out| out.1);
    let sown: usize = stories.iter().flat_map(Story::laps).map(|lap| usize::from(lap.seeds)).sum();
    let animated = (kind == Some(Kind::Gif)).then_some(if sown <= MOST_ANIMATED {
        Frames::Seeds
    } else {
        Frames::Laps
    });
    let frames = args.frames.or(animated);
    let shows_opening =
        animated.is_some() || !matches!(frames, Some(Frames::Result | Frames::None));
    let sequence = Sequence::new(
        &opening,
        &stories,
        shows_opening,
        frames,
        args.playing.notation.unwrap_or_default(),
    );
    let sequence = if animated.is_some() { sequence } else { sequence.abridged() };
    Diagnostic::within(GIF_FRAMES, sequence.frames.len(), "--play")?;
    let caption = |index: usize| {
        let omitted = (sequence.gap() == Some(index))
            .then(|| console.words.say(&msg!("figure-omitted", n = sequence.omitted)) + " ");
        let letter = (animated.is_none() && sequence.frames.len() > 1)
            .then(|| format!("{}) ", frame_letter(index)));
        [letter, omitted].into_iter().flatten().collect::<String>()
            + &sequence.narration(index, &console.words)
    };
    let Some((path, kind)) = &args.out else {
        let marked: Vec<_> =
            marks.iter().flat_map(|(mark, _)| mark.target.holes()).copied().collect();
        let boards = sequence.frames.iter().enumerate().map(|(index, frame)| {
            let marked = [
                &marked[..],
                frame.trace.last.or(frame.trace.placed).as_slice(),
                &frame.trace.captured,
            ]
            .concat();
            format!(
                "{}\n{}\n",
                position::as_text(&frame.scene.setup.board, &marked),
                caption(index)
            )
        });
        let last = Story::position_after(&opening, &stories);
        return console.print(&boards.chain([last.to_string()]).collect::<Vec<_>>().join("\n"));
    };

    let view = View {
        seeds: args.seeds,
        coordinates: !args.no_coordinates,
        stock: !args.no_stock,
        bottom: args.bottom,
        rows: args.rows,
        theme: args.theme,
        ..View::default()
    };
    let view = wide_enough(view, &stories, marks.iter().map(|(mark, _)| mark));
    let draw = |(index, frame)| {
        let (marks, caption) =
            (if index + 1 == sequence.frames.len() { &marks[..] } else { &[] }, caption(index));
        let narration = &sequence.narration(index, &console.words);
        let caption = (sequence.frames.len() > 1).then_some(caption.as_str());
        Artist::new(&console.words, &[]).draw(Picture { frame, view, marks, narration, caption })
    };
    let drawings: Vec<_> = sequence.frames.iter().enumerate().map(draw).collect();
    let bytes = encode(drawings, *kind, frames, &sequence.moves(), args.width);
    let bytes = bytes.ok_or_else(|| {
        Diagnostic::about(Code::Unwritable, &name_of(path), msg!("picture-too-large"))
    })?;
    save::replace(path, &bytes)?;
    console.say(&msg!("wrote", path = shown(path)))
}

#[cfg_attr(not(feature = "raster"), allow(unused_variables))]
fn encode(
    drawings: Vec<Drawing>,
    kind: Kind,
    frames: Option<Frames>,
    moves: &str,
    width: Option<u32>,
) -> Option<Vec<u8>> {
    match kind {
        Kind::Svg => Some(format!("{}\n", strip(drawings, moves)).into_bytes()),
        #[cfg(feature = "raster")]
        Kind::Png => raster::png(&strip(drawings, moves), width),
        #[cfg(feature = "raster")]
        Kind::Gif => raster::gif(&drawings, frames == Some(Frames::Seeds), width),
        #[cfg(not(feature = "raster"))]
        Kind::Png | Kind::Gif => None,
    }
}
