//! Numbers and texts that are likely to matter: boundaries, and the code's own literals.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;

use super::{IntInputType, TestValue};
use crate::mutation::SourceLiteral;
use RandomValueStyle::{Boundary, Literal, Small, Tiny, Wild};

/// The literals that values are drawn from.
#[derive(Clone, Default)]
pub struct LiteralPool {
    integers: Vec<i128>,
    floats: Vec<f64>,
    pub(super) texts: Vec<String>,
}

/// Where a value comes from. A case keeps mostly to one theme, so that its values fit together.
#[derive(Clone, Copy, PartialEq)]
pub enum RandomValueStyle {
    Tiny,
    Small,
    Literal,
    Boundary,
    Wild,
}

const SPECIAL_FLOATS: [f64; 8] =
    [0.0, -0.0, 0.0, -0.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1.0];
const PLAIN_LETTERS: &str = "abcxyzABZ0129 ,.-_";
const ODD_LETTERS: &str = "\n\t\r\0\u{7f}\u{80}\u{a0}éÉßİǅñ٣²Ⅷ€中😀\u{10ffff}\"'\\/:@[`{";
const MAX_TEXTS: usize = 300;

impl LiteralPool {
    pub fn from_literals<'l>(literals: impl IntoIterator<Item = &'l SourceLiteral>) -> Self {
        let mut pool = Self::default();
        for literal in literals {
            match literal {
                SourceLiteral::Number(digits) => {
                    pool.integers.extend(digits.parse::<u128>().map(|number| number as i128));
                    pool.floats.extend(digits.parse::<f64>());
                }
                SourceLiteral::Text(text) => pool.learn(text),
            }
        }
        pool
    }

    /// Adds a text, such as one that the subject gave: what one function writes, another may read.
    pub fn learn(&mut self, text: &str) {
        let is_useful = (1..=200).contains(&text.len()) && self.texts.len() < MAX_TEXTS;
        if is_useful && !self.texts.iter().any(|known| known == text) {
            self.texts.push(text.to_owned());
        }
    }

    /// Adds another pool's literals, so that they are drawn about half of the time.
    pub fn favour(&mut self, other: &Self) {
        fn outweigh<T: Clone>(own: &mut Vec<T>, new: &[T]) {
            let count = own.len().max(new.len());
            own.extend(new.iter().cycle().take(count).cloned());
        }
        outweigh(&mut self.integers, &other.integers);
        outweigh(&mut self.floats, &other.floats);
        outweigh(&mut self.texts, &other.texts);
    }

    /// A literal, its neighbour, or what two literals make together.
    pub fn near_literal(&self, random: &mut Random) -> i128 {
        let mut literal = || self.integers.choose(random).copied().unwrap_or(1);
        let (a, b) = (literal(), literal());
        let base = match random.random_range(0..20) {
            0 => a.wrapping_add(b),
            1 => a.wrapping_sub(b),
            2 => a.wrapping_mul(b),
            3 => a.checked_div(b).unwrap_or(a),
            4 => a ^ b,
            5 => a.wrapping_mul(random.random_range(2..10)),
            6 => 1 << a.rem_euclid(127),
            7 | 8 => a.wrapping_neg(),
            _ => a,
        };
        base.wrapping_add(pick(random, &[0, 0, 0, 0, 1, -1, 1, -1, 2, -2]))
    }

    pub fn integer(
        &self,
        random: &mut Random,
        int: &IntInputType,
        theme: RandomValueStyle,
    ) -> TestValue {
        let floor = |low: i128| if int.signed && low < 0 { low } else { 0 };
        let number = match theme {
            Tiny => pick(random, &[0, 1, 2, 3, 1, 2, floor(-1)]),
            Small => random.random_range(floor(-8)..=20),
            Literal if int.signed => self.near_literal(random),
            Literal => self.near_literal(random).wrapping_abs(),
            Boundary => {
                let [TestValue::Number(least), TestValue::Number(most)] = int.limits() else {
                    return TestValue::UNIT;
                };
                let power = 1i128 << random.random_range(0..int.bits.min(127));
                let share = most / self.near_literal(random).wrapping_abs().max(2);
                let edges =
                    [least, most, least, most, most / 2, 0, floor(-1), power, floor(-power), share];
                pick(random, &edges).wrapping_add(pick(random, &[0, 0, 0, 1, -1]))
            }
            Wild => {
                let number =
                    (random.random::<u128>() >> (128 - random.random_range(1..=int.bits))) as i128;
                if int.signed && random.random_bool(0.3) { number.wrapping_neg() } else { number }
            }
        };
        int.wrap(number)
    }

    pub fn float(
        &self,
        random: &mut Random,
        is_single: bool,
        theme: RandomValueStyle,
    ) -> TestValue {
        let narrow = |value: f64| if is_single { f64::from(value as f32) } else { value };
        let value = match theme {
            Tiny => pick(random, &[0.0, 1.0, 2.0, 3.0, -1.0, 0.5]),
            Small => f64::from(random.random_range(-40..=80)) / pick(random, &[1.0, 4.0, 10.0]),
            Literal => {
                let value = narrow(self.floats.choose(random).copied().unwrap_or(1.0));
                let (up, down) = match is_single {
                    true => ((value as f32).next_up().into(), (value as f32).next_down().into()),
                    false => (value.next_up(), value.next_down()),
                };
                let (above, below) = (value + 0.5, value - 0.5);
                pick(random, &[value, value, value, -value, up, down, above, below, value * 2.0])
            }
            Boundary if random.random_bool(0.7) => pick(random, &SPECIAL_FLOATS),
            Boundary => {
                let singles = [f32::MAX, f32::MIN_POSITIVE, f32::EPSILON, 1e-45].map(f64::from);
                let doubles = [f64::MAX, f64::MIN_POSITIVE, f64::EPSILON, 5e-324];
                pick(random, if is_single { &singles } else { &doubles })
                    * pick(random, &[1.0, -1.0])
            }
            Wild => random.random_range(-1.0..1.0) * 2f64.powi(random.random_range(-30..70)),
        };
        TestValue::float(narrow(value))
    }

    pub fn letter(&self, random: &mut Random, theme: RandomValueStyle) -> char {
        let among =
            |random: &mut Random, text: &str| pick(random, &text.chars().collect::<Vec<_>>());
        match (theme, self.texts.choose(random)) {
            (Tiny, _) => among(random, "abc"),
            (Literal, Some(text)) => {
                let code = u32::from(among(random, text));
                char::from_u32(code.wrapping_add_signed(pick(random, &[0, 0, 0, 0, 0, 0, 1, -1])))
                    .unwrap_or('a')
            }
            (Small | Literal, _) => among(random, PLAIN_LETTERS),
            (Boundary, _) => among(random, ODD_LETTERS),
            (Wild, _) => random.random_range(' '..='~'),
        }
    }

    /// A piece of a text: a letter, a word of the code, or a number.
    pub fn word(&self, random: &mut Random, theme: RandomValueStyle) -> String {
        match (theme, self.texts.choose(random), random.random_range(0..10)) {
            (Literal, Some(text), 0..7) => text.clone(),
            (Literal, _, 7) => self.near_literal(random).to_string(),
            (Small, _, 0..3) => random.random_range(0..10).to_string(),
            (Boundary, _, 0) => ((1i128 << pick(random, &[7, 8, 15, 16, 31, 32, 63, 64]))
                - pick(random, &[0, 1]))
            .to_string(),
            _ => self.letter(random, theme).to_string(),
        }
    }
}

/// One of some values, of which there is at least one.
pub fn pick<T: Clone>(random: &mut Random, values: &[T]) -> T {
    values[random.random_range(0..values.len())].clone()
}
