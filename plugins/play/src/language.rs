//! The language that this device shows, and the languages that it can choose from.

use std::task::Poll;

use bevy::prelude::*;
use halma_words::{ENGLISH, PSEUDO, Words, best_language, say};

use crate::{Awake, Loading, Notice, Settings};

const WAITING_FOR: &str = "the language";

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Language>()
        .init_resource::<Languages>()
        .init_resource::<SystemLanguages>()
        .add_systems(PreUpdate, follow_choice);
}

/// The language that is shown. `language.say(phrase)` gives text in it.
#[derive(Resource, Default, Deref)]
pub struct Language {
    #[deref]
    words: Words,
    fonts: Vec<(&'static str, Vec<u8>)>,
}

impl Language {
    /// The font file with this name, if the language has one for letters that the game's fonts
    /// lack.
    pub fn font(&self, file_name: &str) -> Option<&[u8]> {
        let found = self.fonts.iter().find(|(name, _)| *name == file_name);
        found.map(|(_, bytes)| bytes.as_slice())
    }
}

/// The tags that the system or the browser asks for, the most wanted first.
#[derive(Resource, Debug, Default)]
pub struct SystemLanguages(pub Vec<String>);

/// A language that can be chosen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LanguageName {
    /// The language's BCP 47 tag, which is the name of its folder.
    pub tag: String,
    /// The language's name in that language.
    pub name: String,
}

/// What a language's folder holds.
pub struct LanguageFiles {
    messages: String,
    fonts: Vec<(&'static str, Vec<u8>)>,
}

impl LanguageFiles {
    /// The fonts that a folder may hold.
    pub const FONTS: [&str; 3] = ["body.ttf", "body-bold.ttf", "display.ttf"];

    /// Takes the text of all the Fluent files, and a function that reads each of [`Self::FONTS`].
    pub fn new(messages: String, mut read: impl FnMut(&str) -> Option<Vec<u8>>) -> Self {
        let fonts = Self::FONTS.into_iter();
        Self {
            messages,
            fonts: fonts.filter_map(|name| Some((name, read(name)?))).collect(),
        }
    }
}

type Fetch = dyn Fn(&str) -> Poll<Result<LanguageFiles, String>> + Send + Sync;

/// The languages that can be chosen, and the platform's function that loads their files.
#[derive(Resource)]
pub struct Languages {
    names: Vec<LanguageName>,
    fetch: Box<Fetch>,
}

impl Languages {
    /// English and the languages in `names`. `fetch` is called with a tag every frame until it is
    /// ready.
    pub fn new(
        mut names: Vec<LanguageName>,
        fetch: impl Fn(&str) -> Poll<Result<LanguageFiles, String>> + Send + Sync + 'static,
    ) -> Self {
        names.retain(|language| language.tag != ENGLISH);
        names.push(LanguageName {
            tag: ENGLISH.to_owned(),
            name: say!("language-name").to_string(),
        });
        names.sort_by(|a, b| a.name.cmp(&b.name));
        let fetch = Box::new(fetch);
        Self { names, fetch }
    }

    /// Every language, sorted by name.
    pub fn all(&self) -> &[LanguageName] {
        &self.names
    }

    /// The tag of the language that best matches the `wanted` tags, or else of English.
    pub fn best_for(&self, wanted: &[String]) -> &str {
        let tags: Vec<_> = self.names.iter().map(|name| name.tag.as_str()).collect();
        best_language(wanted, &tags)
    }

    /// Loads a language, or says why it cannot.
    pub fn load(&self, tag: &str) -> Poll<Result<Language, String>> {
        let without_fonts = |words| {
            let fonts = Vec::new();
            Poll::Ready(Ok(Language { words, fonts }))
        };
        match tag {
            ENGLISH => without_fonts(Words::default()),
            PSEUDO => without_fonts(Words::pseudo()),
            _ => (self.fetch)(tag).map_ok(|files| Language {
                words: Words::new(tag, files.messages),
                fonts: files.fonts,
            }),
        }
    }
}

/// English alone.
impl Default for Languages {
    fn default() -> Self {
        Self::new(Vec::new(), |_| Poll::Pending)
    }
}

/// Loads the chosen language. The previous one stays until its files arrive, except at start-up,
/// when the game waits for them.
fn follow_choice(
    languages: Res<Languages>,
    system: Res<SystemLanguages>,
    mut settings: ResMut<Settings>,
    mut language: ResMut<Language>,
    mut loading: ResMut<Loading>,
    mut awake: ResMut<Awake>,
    mut notices: MessageWriter<Notice>,
    mut is_fetching: Local<bool>,
) {
    if !(*is_fetching || settings.is_changed() || system.is_changed()) {
        return;
    }
    let wanted = match settings.language.wanted() {
        Some(PSEUDO) => PSEUDO,
        Some(tag) => languages.best_for(&[tag.to_owned()]),
        None => languages.best_for(&system.0),
    };
    let loaded = (wanted != language.tag()).then(|| languages.load(wanted));
    let was_fetching = std::mem::replace(&mut *is_fetching, matches!(loaded, Some(Poll::Pending)));
    if was_fetching && !*is_fetching {
        loading.finish(WAITING_FOR);
    }
    if settings.language.on_trial.is_some() && matches!(loaded, None | Some(Poll::Ready(Ok(_)))) {
        settings.language.confirm();
    }
    match loaded {
        None => return,
        Some(Poll::Pending) if languages.is_added() => loading.wait_for(WAITING_FOR),
        Some(Poll::Pending) => {}
        Some(Poll::Ready(Ok(loaded))) => {
            debug!("language {wanted}");
            *language = loaded;
        }
        Some(Poll::Ready(Err(reason))) => {
            warn!("the language {wanted} cannot be loaded: {reason}");
            let found = languages.all().iter().find(|name| name.tag == wanted);
            let name = found.map_or(wanted, |found| &found.name);
            notices.write(Notice::Trouble(say!("language-failed", name)));
            // A stored language is kept, since its files may load on the next run.
            settings.language.fall_back_to(language.tag());
        }
    }
    awake.keep();
}
