//! Exports and imports games and backups.

use bevy::prelude::*;
use chrono::{DateTime, Local as LocalTime};
use halma_match::{LoadError, Match};
use halma_play::{Instruction, Language, Notice, PlaySystems};
use halma_rules::{RecordError, RecordFile};
use halma_words::{Phrase, say};

use crate::{
    Arrival, LINK_FRAGMENT, OtherLinks, PlatformJob, StorageAtRisk, Store, WhenEarlier,
    backup::{self, MAX_FILE_BYTES},
};

const MAX_FILE_NAME_CHARS: usize = 48;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<StorageAtRisk>()
        .init_resource::<MirrorOffer>()
        .init_resource::<AwaitsBackup>()
        .add_message::<Share>()
        .add_message::<PlatformJob>()
        .add_message::<Arrival>()
        .add_systems(Update, take_arrivals.in_set(PlaySystems::Decide))
        // The menus run in `PostUpdate`, so a platform that runs in `Last` acts in the same frame.
        .add_systems(Last, make_jobs.in_set(SharingSystems));
}

/// Turns [`Share`] messages into [`PlatformJob`]s, in `Last`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SharingSystems;

/// What a player asks for in a menu.
#[derive(Message, Debug, Clone)]
#[non_exhaustive]
pub enum Share {
    /// Keep this match as a file.
    Export(Box<Match>),
    /// Put a link to this match on the clipboard.
    CopyLink(Box<Match>),
    /// Choose a record's file, and open it.
    Import,
    /// Open the link, record or list of moves on the clipboard.
    Paste,
    /// Keep everything that is stored as one file.
    BackUp,
    /// Choose a backup, and restore it.
    Restore,
    /// Open this match, as if it had come in a file.
    Open(Box<Match>),
}

/// A game that arrived with its yards in the other two corners, mirrored so that it can be played.
/// The interface offers it, takes it, and sends [`Share::Open`] if the player agrees.
#[derive(Resource, Debug, Default)]
pub struct MirrorOffer(pub Option<Match>);

/// Whether the file being chosen is meant as a backup.
#[derive(Resource, Default)]
struct AwaitsBackup(bool);

/// The name to suggest for a match's file: its title or its players, and its date.
fn export_name(exported: &Match, language: &Language) -> String {
    let names: Vec<_> = exported
        .occupants()
        .iter()
        .map(|seat| language.say(seat))
        .collect();
    let title = exported
        .title()
        .map_or_else(|| names.join(", "), str::to_owned);
    let is_unsafe = |letter: char| letter.is_ascii_punctuation() && !"-,'()".contains(letter);
    let title: String = title.chars().take(MAX_FILE_NAME_CHARS).collect();
    let words: Vec<_> = title
        .split(is_unsafe)
        .flat_map(str::split_whitespace)
        .collect();
    file_name(
        &words.join(" "),
        exported.date().unwrap_or_else(halma_play::now),
    )
}

fn file_name(subject: &str, date: u64) -> String {
    let date = DateTime::from_timestamp(date.try_into().unwrap_or(0), 0).unwrap_or_default();
    let day = date.with_timezone(&LocalTime).format("%Y-%m-%d");
    format!("Halma {day} {subject}").trim_end().to_owned() + ".ron"
}

fn tell(world: &mut World, kind: fn(String) -> Notice, news: Phrase) {
    let text = world.resource::<Language>().say(news);
    world.write_message(kind(text));
}

fn make_jobs(mut shares: MessageReader<Share>, mut commands: Commands) {
    for share in shares.read().cloned() {
        commands.queue(move |world: &mut World| {
            world.resource_mut::<AwaitsBackup>().0 = matches!(share, Share::Restore);
            let job = match share {
                Share::Export(exported) => PlatformJob::SaveFile {
                    name: export_name(&exported, world.resource()),
                    text: exported.to_export().to_ron(),
                },
                Share::CopyLink(linked) => {
                    PlatformJob::CopyLink(format!("{LINK_FRAGMENT}{}", linked.to_link()))
                }
                Share::Import | Share::Restore => PlatformJob::ChooseFile,
                Share::Paste => PlatformJob::Paste,
                Share::BackUp => match backup::back_up(world) {
                    text if text.len() > MAX_FILE_BYTES => {
                        let limit = MAX_FILE_BYTES >> 20;
                        return tell(world, Notice::Trouble, say!("backup-too-large", limit));
                    }
                    text => PlatformJob::SaveFile {
                        name: file_name("backup", halma_play::now()),
                        text,
                    },
                },
                Share::Open(opened) => return open(world, *opened, WhenEarlier::GoBack),
            };
            world.write_message(job);
        });
    }
}

fn take_arrivals(mut arrivals: MessageReader<Arrival>, mut commands: Commands) {
    for arrival in arrivals.read().cloned() {
        commands.queue(move |world: &mut World| match arrival {
            Arrival::File { name, bytes } => open_file(world, &name, &bytes),
            Arrival::Text(text) if world.get_resource().is_some_and(|OtherLinks(is)| is(&text)) => {
            }
            Arrival::Text(text) => {
                let is_link = text.contains(LINK_FRAGMENT);
                let (source, file) = match is_link {
                    true => (Source::Link, RecordFile::from_link(&text)),
                    false => (Source::Pasted, RecordFile::from_text(&text)),
                };
                open_record(world, source, file, WhenEarlier::GoOn);
            }
        });
    }
}

/// Opens a file as a game if it parses as one, and otherwise tries it as a backup.
fn open_file(world: &mut World, name: &str, bytes: &[u8]) {
    let is_meant_as_backup = std::mem::take(&mut world.resource_mut::<AwaitsBackup>().0);
    let file = RecordFile::from_bytes(bytes);
    if file.is_ok() {
        return open_record(world, Source::File(name), file, WhenEarlier::GoBack);
    }
    match backup::restore(world, bytes) {
        Ok(count) => tell(world, Notice::Done, say!("backup-restored", count)),
        Err(reason) if is_meant_as_backup || matches!(reason, backup::BackupError::Game(..)) => {
            tell(
                world,
                Notice::Trouble,
                say!("backup-not-restored", file = name, reason),
            );
        }
        Err(_) => open_record(world, Source::File(name), file, WhenEarlier::GoBack),
    }
}

/// Where a record came from.
enum Source<'a> {
    File(&'a str),
    Link,
    Pasted,
}

fn open_record(
    world: &mut World,
    source: Source,
    file: Result<RecordFile, RecordError>,
    when_earlier: WhenEarlier,
) {
    let read = |file: &RecordFile| Match::from_file(file);
    let error = match file.as_ref().map(read) {
        Ok(Ok(arrived)) => return open(world, arrived, when_earlier),
        Ok(Err(error)) => error,
        Err(error) => LoadError::from(error.clone()),
    };
    let mirrored = file.ok().and_then(|file| read(&file.mirrored()?).ok());
    if mirrored.is_some() {
        world.resource_mut::<MirrorOffer>().0 = mirrored;
    } else {
        let trouble = match source {
            Source::File(file) => say!("open-file-failed", file, reason = &error),
            Source::Link => say!("open-link-failed", reason = &error),
            Source::Pasted => say!("open-pasted-failed", reason = &error),
        };
        tell(world, Notice::Trouble, trouble);
    }
}

pub(crate) fn open(world: &mut World, arrived: Match, when_earlier: WhenEarlier) {
    let ply = arrived.ply();
    let opened = world.resource_mut::<Store>().receive(arrived, when_earlier);
    if opened.ply() > ply {
        tell(world, Notice::Done, say!("link-is-behind"));
    }
    world.write_message(Instruction::play(opened));
}
