//! Texts with a structure, such as `07:45` or `1 2 +`, which letters drawn singly hardly ever form.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use super::LiteralPool;
use super::literal_pool::{RandomValueStyle, pick};

impl LiteralPool {
    /// A few numbers and words, with one separator between them.
    pub fn fields(&self, random: &mut Random) -> String {
        let (separator, width) = (self.separator(random), pick(random, &[0, 0, 2]));
        let words = pick(random, &[0.0, 0.0, 0.4, 0.9]);
        let count = pick(random, &[1, 2, 2, 3, 3, 3, 4, 5]);
        let fields =
            (0..count).map(|at| match random.random_bool(words) && (at > 0 || words > 0.5) {
                true => self.field_word(random),
                false => self.field_number(random, width),
            });
        fields.collect::<Vec<_>>().join(&separator)
    }

    /// The text with one number changed, one field more, or one letter or word in or out.
    pub fn vary_text(&self, random: &mut Random, text: &str, theme: RandomValueStyle) -> String {
        let mut parts: Vec<_> = text.chars().map(String::from).collect();
        let at = random.random_range(0..=parts.len());
        let is_digit = |part: &&String| part.starts_with(|it: char| it.is_ascii_digit());
        let before = parts[..at].iter().rev().take_while(is_digit).count();
        let digits = at - before..at + parts[at..].iter().take_while(is_digit).count();
        let (end, letter) = (parts.len()..parts.len(), at..parts.len().min(at + 1));
        let (place, new) = match random.random_range(0..8) {
            0..3 if !digits.is_empty() => (digits.clone(), self.field_number(random, digits.len())),
            3 => (end, self.separator(random) + &self.field_word(random)),
            4 => (end, self.separator(random) + &self.field_number(random, 0)),
            0 | 5 => (at..at, self.word(random, theme)),
            1 | 6 => (letter, self.word(random, theme)),
            2 => (at..at, self.field_word(random) + &self.field_word(random)),
            _ => (letter, String::new()),
        };
        parts.splice(place, [new]);
        parts.concat()
    }

    fn separator(&self, random: &mut Random) -> String {
        let is_sign = |text: &&String| text.len() <= 2 && !text.contains(char::is_alphanumeric);
        let signs: Vec<_> = self.texts.iter().filter(is_sign).map(String::as_str).collect();
        let is_own = !signs.is_empty() && random.random_bool(0.6);
        pick(random, if is_own { &signs } else { &[" ", " ", " ", "\n", ""] }).to_owned()
    }

    fn field_word(&self, random: &mut Random) -> String {
        use RandomValueStyle::{Literal, Small};
        let theme = pick(random, &[Literal, Literal, Literal, Small]);
        self.word(random, theme)
    }

    fn field_number(&self, random: &mut Random, width: usize) -> String {
        let is_small = random.random_bool(0.5);
        let number = if is_small { random.random_range(0..13) } else { self.near_literal(random) };
        format!("{number:0width$}")
    }
}
