//! Holds the Fluent files to the code, and lets the tests of other layers look into them.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::env;

use fluent_bundle::FluentResource;

use super::language::CONSOLE_FILE;
use super::*;

type Declared = &'static [(&'static str, &'static [&'static str])];

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

thread_local! {
    /// The ids of the messages that this test has put into words.
    pub(super) static SAID: RefCell<BTreeSet<&'static str>> = RefCell::default();
}

/// English first, and then all others, or only the one that `BOXSHIFT_LANGUAGE` names.
pub fn languages() -> Vec<Language> {
    let only = env::var("BOXSHIFT_LANGUAGE").ok();
    let only = only
        .map(|tag| Language::with_tag(&tag).unwrap_or_else(|| panic!("there is no assets/text/{tag}.ftl")));
    let others =
        Language::all().filter(|&other| other != Language::ENGLISH && only.is_none_or(|only| only == other));
    [Language::ENGLISH].into_iter().chain(others).collect()
}

/// The ids of the window's messages that this test has not put into words.
pub fn unsaid() -> Vec<&'static str> {
    SAID.with_borrow(|said| {
        messages::DECLARED.iter().map(|&(id, _)| id).filter(|id| !said.contains(id)).collect()
    })
}

/// The message with this id and all that are declared after it, with a number in each blank.
pub fn samples_from(first: &str) -> impl Iterator<Item = Text> {
    messages::DECLARED.iter().skip_while(move |&&(id, _)| id != first).map(|&(id, blanks)| {
        Text(Kind::Message(id, blanks.iter().map(|&blank| (blank, Blank::Count(25))).collect()))
    })
}

/// All of a language's file but its comments, in capitals.
pub fn all_words(language: Language) -> String {
    language.capitals(&catalog::messages(language.file()).map(|(_, source)| source).collect::<String>())
}

/// The ids in a language's file that are not the code's own, such as those of the levels' names.
pub fn content_ids(language: Language) -> BTreeSet<String> {
    let is_declared = |id| id == "language_name" || messages::DECLARED.iter().any(|&(other, _)| other == id);
    let ids = catalog::messages(language.file()).map(|(id, _)| id);
    ids.filter(|&id| !is_declared(id)).map(str::to_owned).collect()
}

/// The words that follow `sign` in a message: its blanks for `$`, and its cases for `[`.
fn words_after(sign: char, message: &str) -> BTreeSet<&str> {
    let words = message.split(sign).skip(1);
    words.filter_map(|rest| rest.split(|char: char| !char.is_alphanumeric() && char != '_').next()).collect()
}

fn mistakes(file: &str, declared: Declared, english: &str) -> Vec<String> {
    let errors = FluentResource::try_new(file.to_owned()).err().into_iter().flat_map(|(_, errors)| errors);
    let line = |at| 1 + file.bytes().take(at).filter(|&byte| byte == b'\n').count();
    let mut mistakes = Vec::from_iter(errors.map(|error| format!("line {}: {error}", line(error.pos.start))));
    let (found, english) =
        (Vec::from_iter(catalog::messages(file)), Vec::from_iter(catalog::messages(english)));
    let mut ids = BTreeSet::new();
    mistakes
        .extend(found.iter().filter(|(id, _)| !ids.insert(id)).map(|(id, _)| format!("{id} is there twice")));
    for &(id, blanks) in declared {
        let [Some(message), Some(model)] =
            [&found, &english].map(|all| all.iter().find(|message| message.0 == id))
        else {
            mistakes.push(format!("{id} is missing"));
            continue;
        };
        if words_after('$', message.1) != blanks.iter().copied().collect() {
            mistakes.push(format!("{id} must have the blanks {blanks:?}, and no others"));
        }
        let lacked = &words_after('[', model.1) - &words_after('[', message.1);
        let lacked = lacked.into_iter().filter(|case| !PLURAL_FORMS.contains(case));
        mistakes.extend(lacked.map(|case| format!("{id} lacks the case [{case}]")));
    }
    mistakes
}

#[test]
fn every_language_has_every_message_with_the_same_blanks_and_cases() {
    let mut found = Vec::new();
    for language in languages() {
        let mut own = mistakes(language.file(), messages::DECLARED, Language::ENGLISH.file());
        // Fluent leaves in braces what it can't fill in, such as a blank without its $.
        own.extend(
            samples_from("first_weekday").map(|text| language.say(&text)).filter(|said| said.contains('{')),
        );
        if language.say(&first_weekday()) != language.first_weekday().to_monday_one_offset().to_string() {
            own.push("first_weekday must be a number from 1 to 7".to_owned());
        }
        if language.name() == plain(language.capitals(language.tag())) {
            own.push("language_name is missing".to_owned());
        }
        found.extend(own.into_iter().map(|mistake| format!("{}.ftl: {mistake}", language.tag())));
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn the_english_files_have_only_what_the_code_uses() {
    assert_eq!(content_ids(Language::ENGLISH), BTreeSet::new());
    assert_eq!(mistakes(CONSOLE_FILE, console::DECLARED, CONSOLE_FILE), [""; 0]);
    assert_eq!(catalog::messages(CONSOLE_FILE).count(), console::DECLARED.len());
    assert!(console::DECLARED.iter().all(|own| messages::DECLARED.iter().all(|other| own.0 != other.0)));
}

#[test]
fn the_packages_describe_the_game_in_every_language() {
    let desktop = include_str!("../../packaging/linux/game.boxshift.Boxshift.desktop");
    let metainfo = include_str!("../../packaging/linux/game.boxshift.Boxshift.metainfo.xml");
    let bundle = include_str!("../../packaging/macos/Info.plist");
    for tag in languages().into_iter().skip(1).map(Language::tag) {
        let short = tag.split('-').next().unwrap();
        for (name, file, mark, count) in [
            ("The desktop file", desktop, format!("[{short}]="), 3),
            ("The metainfo", metainfo, format!("xml:lang=\"{short}\""), 1 + metainfo.matches("<p>").count()),
            ("The metainfo", metainfo, format!(">{}</lang>", tag.replace('-', "_")), 1),
            ("Info.plist", bundle, format!("<string>{tag}</string>"), 1),
        ] {
            assert!(file.matches(&mark).count() >= count, "{name} needs {mark} {count} times");
        }
    }
}

#[test]
fn a_locale_gives_the_nearest_language_or_else_english() {
    for (locale, nearest) in [
        ("de_AT.UTF-8", "de"),
        ("pt-PT", "pt-BR"),
        ("PT_br", "pt-BR"),
        ("pt", "pt-BR"),
        ("es-419", "es"),
        ("nl_BE@euro", "nl"),
        ("uk-Cyrl-UA", "uk"),
        ("ja_JP", "en"),
        ("C.UTF-8", "en"),
        ("POSIX", "en"),
        ("en-GB", "en"),
        ("und", "en"),
        ("../de", "en"),
        ("", "en"),
    ] {
        assert_eq!(Language::nearest(locale).tag(), nearest, "{locale}");
    }
}

#[test]
fn a_count_takes_the_plural_forms_of_its_language() {
    let waves = |tag, count| Language::with_tag(tag).unwrap().say(&waves(count));
    assert_eq!(
        [1, 2, 5, 11, 21].map(|count| waves("ru", count)),
        ["1 волна", "2 волны", "5 волн", "11 волн", "21 волна"]
    );
    assert_eq!([1, 12, 21, 22].map(|count| waves("pl", count)), ["1 fala", "12 fal", "21 fal", "22 fale"]);
    assert_eq!([waves("fr", 0), waves("de", 0)], ["0 vague", "0 Wellen"]);
}

#[test]
fn outside_text_gets_no_turkish_capitals() {
    let said =
        Language::with_tag("tr").unwrap().say_in_capitals(&list(" ", [Text::quote("grid.csv"), month(4)]));
    assert_eq!(said, "GRID.CSV NİS");
}

#[test]
fn outside_text_in_a_blank_is_not_read_as_fluent() {
    assert_eq!(note(Text::quote("{ $note } { undo }")).to_string(), "Note: { $note } { undo }");
}

#[test]
fn outside_text_stays_text_and_is_cut_to_a_line() {
    assert_eq!(Text::quote("C:\\é\u{1b}[2J\n\u{9b}\u{202e}").to_string(), r"C:\é\u{1b}[2J\n\u{9b}\u{202e}");
    assert_eq!(Text::quote("x".repeat(1 << 20)).to_string(), "x".repeat(200) + "...");
}
