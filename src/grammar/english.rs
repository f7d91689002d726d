//! Articles, plurals, verb endings and numbers. Changing anything here changes what a seed prints.

use unicode_normalization::UnicodeNormalization;

/// Beginnings that do not sound as the rules for letters say, and whether they take "an". The longest counts.
const BEGINNINGS: [(&str, bool); 34] = [
    ("heir", true),
    ("honest", true),
    ("honor", true),
    ("honour", true),
    ("hors d", true),
    ("hour", true),
    ("yt", true),
    ("yg", true),
    ("eu", false),
    ("ew", false),
    ("once", false),
    ("one", false),
    ("oner", true),
    ("onei", true),
    ("oui", false),
    ("uber", true),
    ("udon", true),
    ("ukr", false),
    ("um", true),
    ("un", true),
    ("unanim", false),
    ("unary", false),
    ("uni", false),
    ("unid", true),
    ("unidi", false),
    ("unig", true),
    ("unil", true),
    ("unilat", false),
    ("unim", true),
    ("unin", true),
    ("unir", true),
    ("uniss", true),
    ("up", true),
    ("uz", true),
];
/// Capitals that are read letter by letter, though they could be read as a word.
const INITIALS: [&str; 12] = ["FAQ", "HIV", "MIA", "SAS", "SOS", "SUV", "UK", "UN", "URL", "US", "USB", "UV"];
/// The pairs of consonants that start words, of those whose first letter's name starts with a vowel.
const ONSETS: [&str; 17] =
    ["FJ", "FL", "FR", "LL", "MN", "RH", "SC", "SH", "SK", "SL", "SM", "SN", "SP", "SQ", "ST", "SV", "SW"];
/// Endings that `pluralizer` takes for irregular ones.
const ADD_S: [&str; 17] = [
    "arch", "caiman", "cayman", "czech", "epoch", "eunuch", "german", "golf", "gulf", "human", "loch", "ottoman",
    "pike", "roman", "shaman", "stomach", "talisman",
];
/// What follows the noun that takes the plural, as in "boxes of matches".
const AFTER_THE_NOUN: [&str; 18] = [
    " of ",
    " in ",
    " on ",
    " at ",
    " to ",
    " for ",
    " from ",
    " with ",
    " without ",
    " under ",
    " that ",
    " who ",
    " which ",
    " full of ",
    "-in-",
    "-at-",
    "-of-",
    " (",
];
const SMALL_NUMBERS: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const POWERS: [(i64, &str); 3] = [(1_000_000, "million"), (1_000, "thousand"), (100, "hundred")];

fn is_vowel(c: char) -> bool {
    "aeiouæœø".contains(c.to_ascii_lowercase())
}

/// "a" or "an", by the sound that these plain words start with.
pub fn article(words: &str) -> &'static str {
    let words: String = words.nfd().skip_while(|c| !c.is_alphanumeric()).take(24).collect();
    if starts_with_vowel_sound(&words) { "an" } else { "a" }
}

fn starts_with_vowel_sound(words: &str) -> bool {
    if words.starts_with(|c: char| c.is_ascii_digit()) {
        let number = words.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        // Eleven, eighteen thousand, and the year eighteen hundred.
        let is_teen = number.starts_with("11") || number.starts_with("18");
        return number.starts_with('8') || (is_teen && (number.len() % 3 == 2 || number.len() == 4));
    }
    let is_letter = |c: char| c.is_alphabetic() || unicode_normalization::char::is_combining_mark(c);
    let word = words.split(|c| !is_letter(c)).next().unwrap_or_default();
    let lower = words.to_lowercase();
    let mut letters = lower.chars();
    let Some(first) = letters.next() else { return false };
    if is_spelled_out(word) {
        return "aefhilmnorsx".contains(first);
    }
    let known = BEGINNINGS.iter().filter(|(start, _)| lower.starts_with(start)).max_by_key(|(start, _)| start.len());
    match (known, first, letters.next(), letters.next()) {
        (Some((_, takes_an)), ..) => *takes_an,
        // As in "usurper" and "utopia", but not "usher".
        (None, 'u', Some(second), Some(third)) => is_vowel(second) || !is_vowel(third),
        _ => is_vowel(first),
    }
}

fn is_spelled_out(word: &str) -> bool {
    let sounds = |c: char| is_vowel(c) || c == 'Y';
    let is_capitals = word.chars().all(|c| c.is_ascii_uppercase());
    let cannot_be_said = || {
        let is_onset = ONSETS.iter().any(|onset| word.starts_with(onset));
        !word.contains(sounds) || (!word.chars().take(2).any(sounds) && !is_onset)
    };
    word.chars().count() == 1 || (is_capitals && (INITIALS.contains(&word) || cannot_be_said()))
}

/// The words after a leading "a" or "an".
pub fn without_article(words: &str) -> Option<&str> {
    ["a ", "an ", "A ", "An "].iter().find_map(|article| words.strip_prefix(article))
}

/// Where a phrase's main noun ends, at the latest.
pub fn end_of_noun(phrase: &str) -> usize {
    let lower = phrase.to_ascii_lowercase();
    AFTER_THE_NOUN.iter().filter_map(|link| lower.find(link)).min().unwrap_or(phrase.len())
}

pub fn plural(noun: &str) -> String {
    let lower = noun.to_lowercase();
    let is_regular = ADD_S.iter().any(|end| lower.ends_with(end)) && !["arch", "march", "larch"].contains(&&*lower);
    let is_regular = is_regular && !lower.ends_with("earch") && !lower.ends_with("starch");
    if is_regular || lower.ends_with('é') {
        ending(noun, noun.len(), "s")
    } else if lower == "lens" {
        ending(noun, noun.len(), "es")
    } else {
        pluralizer::pluralize(noun, 2, false)
    }
}

/// The regular ending of a verb or noun: "hides", "watches", "pries".
pub fn with_s(word: &str) -> String {
    let lower = word.to_lowercase();
    if ends_in_consonant_and_y(&lower) {
        ending(word, word.len() - 1, "ies")
    } else if ["s", "x", "z", "ch", "sh"].iter().any(|end| lower.ends_with(end)) || ["go", "do"].contains(&&*lower) {
        ending(word, word.len(), "es")
    } else {
        ending(word, word.len(), "s")
    }
}

pub fn with_ed(word: &str) -> String {
    let lower = word.to_lowercase();
    if ends_in_consonant_and_y(&lower) {
        ending(word, word.len() - 1, "ied")
    } else if let Some(last) = doubled_consonant(&lower) {
        ending(word, word.len(), &format!("{last}ed"))
    } else {
        ending(word, word.len(), if lower.ends_with('e') { "d" } else { "ed" })
    }
}

/// The last letter of a short verb such as "stop": one vowel, and then one consonant.
fn doubled_consonant(lower: &str) -> Option<char> {
    let verb = lower.rsplit(' ').next()?.replace("qu", "q");
    let after_vowel = verb.split_once(is_vowel)?.1;
    after_vowel.parse().ok().filter(|last| "bdglmnprt".contains(*last))
}

fn ends_in_consonant_and_y(lower: &str) -> bool {
    lower.strip_suffix('y').is_some_and(|stem| stem.ends_with(|c| !is_vowel(c)))
}

fn ending(word: &str, kept: usize, ending: &str) -> String {
    let shouts = word.len() > 1 && !word.contains(char::is_lowercase);
    word[..kept].to_owned() + &if shouts { ending.to_uppercase() } else { ending.into() }
}

pub fn in_words(number: i64) -> String {
    let joined = |first: String, joint: &str, rest| if rest == 0 { first } else { first + joint + &in_words(rest) };
    match POWERS.iter().find(|(power, _)| number >= *power) {
        Some((power, name)) => joined(format!("{} {name}", in_words(number / power)), " ", number % power),
        None if number < 0 => format!("minus {}", in_words(number.saturating_neg())),
        None if number < 20 => SMALL_NUMBERS[number as usize].into(),
        None => joined(TENS[number as usize / 10 - 2].into(), "-", number % 10),
    }
}

/// Whether the last number in these words, in digits or in English, is one.
pub fn last_number_is_one(words: &str) -> bool {
    let is_number = |word: &str| {
        let first = word.split('-').next().unwrap_or_default();
        let named = SMALL_NUMBERS.iter().chain(&TENS).chain(POWERS.iter().map(|(_, name)| name));
        let is_named = |word: &str| named.clone().any(|name| name.eq_ignore_ascii_case(word));
        word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
            || (is_named(first) && word.split('-').all(is_named))
    };
    let mut backward = words.rsplit(char::is_whitespace).map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let Some(number) = backward.find(|word| is_number(word)) else { return false };
    let follows_a_power = backward.next().is_some_and(|word| POWERS.iter().any(|(_, name)| *name == word));
    number == "1" || (number.eq_ignore_ascii_case("one") && !follows_a_power)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_article_follows_the_sound() {
        let an = "owl,hour,hourglass,heiress,honest thief,urn,ugly,umbrella,unarmed,uninvited,unimportant,usher,\
            onerous,upended,élan,8,80,11,18,18000,1800s,11th,8-sided,X-ray,FBI agent,NPC,MRI,SOS,OWL,HOUR,“empty”,M16";
        let a = "heron,unicorn,uniform,unanimous,usurper,utopia,ukulele,European,ewe,one-eyed,once-great,year,1,110,\
            180,7,U-boat,UFO,USB key,MAP,SWORD,NATO base,d8,xylophone,house,hotel";
        an.split(',').for_each(|words| assert_eq!(article(words), "an", "{words}"));
        a.split(',').for_each(|words| assert_eq!(article(words), "a", "{words}"));
    }

    #[test]
    fn plurals_know_the_irregular_nouns() {
        let pairs = "box boxes,knife knives,tooth teeth,spy spies,key keys,ferryman ferrymen,shaman shamans,\
            Talisman Talismans,monarch monarchs,arch arches,lich liches,sheep sheep,die dice,child children,WOLF WOLVES,\
            roof roofs,hourglass hourglasses,lens lenses,café cafés,is are";
        for (one, many) in pairs.split(',').filter_map(|pair| pair.split_once(' ')) {
            assert_eq!(plural(one), many);
        }
    }

    #[test]
    fn numbers_are_written_out_and_found_again() {
        assert_eq!([7, 40, 101, 2_345].map(in_words)[..3], ["seven", "forty", "one hundred one"]);
        for number in (0..130).chain([1_000, 1_001, 2_345]) {
            assert_eq!(last_number_is_one(&format!("{} one-eyed ", in_words(number))), number == 1, "{number}");
            assert_eq!(last_number_is_one(&format!("2 or **{number}** old ")), number == 1, "{number}");
        }
    }
}
