//! The translations, which the page downloads when they are wanted.

use std::task::Poll;

use bevy::prelude::*;
use halma_play::{
    Awake, Language, LanguageFiles, LanguageName, Languages, Settings, SystemLanguages,
};

use super::page;

pub fn plugin(app: &mut App) {
    let names = page::language_tags().into_iter().map(|tag| LanguageName {
        name: page::language_name(&tag),
        tag,
    });
    app.insert_resource(Languages::new(names.collect(), fetch))
        .insert_resource(SystemLanguages(page::browser_languages()))
        .add_systems(Update, take_later_fonts)
        .add_systems(PostUpdate, tell_the_page);
}

fn fetch(tag: &str) -> Poll<Result<LanguageFiles, String>> {
    let Some(files) = page::take_language(tag) else {
        return Poll::Pending;
    };
    Poll::Ready(match files.failure() {
        Some(reason) => Err(reason),
        None => Ok(LanguageFiles::new(files.messages(), |name| {
            files.font(name)
        })),
    })
}

/// The page fetches a language's bold and display fonts after the first screen. If that fails, its
/// body font goes on standing in for them.
fn take_later_fonts(
    languages: Res<Languages>,
    mut language: ResMut<Language>,
    mut awake: ResMut<Awake>,
) {
    if page::has_language(language.tag())
        && let Poll::Ready(Ok(whole)) = languages.load(language.tag())
    {
        debug!("the later fonts are in");
        *language = whole;
        awake.keep();
    }
}

fn tell_the_page(
    language: Res<Language>,
    settings: Res<Settings>,
    mut chosen: Local<Option<String>>,
) {
    if language.is_changed() || *chosen != settings.language.stored {
        chosen.clone_from(&settings.language.stored);
        page::keep_language(language.tag(), chosen.clone());
    }
}
