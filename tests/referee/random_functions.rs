//! The prover against running all inputs, on random functions of two 8-bit numbers.

use mutaduel::rules::{RefereeFinding, RefereeMethod};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::mutant_notation::Table;
use crate::plain::Plain;

/// Within a group, any form can stand for any other. `$` is a number, and `?` a condition.
const NUMBERS: [&[&str]; 6] = [
    &["($ + $)", "($ - $)", "($ * $)", "($ / $)", "($ % $)", "($ & $)", "($ | $)", "($ ^ $)"],
    &[
        "T::min($, $)",
        "T::max($, $)",
        "T::wrapping_add($, $)",
        "T::saturating_sub($, $)",
        "T::wrapping_mul($, $)",
    ],
    &[
        "($ << ($ & 7))",
        "($ >> ($ & 7))",
        "T::rotate_left($, $ as u32)",
        "T::wrapping_shr($, $ as u32)",
    ],
    &["T::count_ones($) as T", "T::leading_zeros($) as T", "(!$)", "(($ as i32 * 3) >> 2) as T"],
    &["(if ? { $ } else { $ })", "(if !? { $ } else { $ })"],
    &[
        "{ let mut x: T = $; for _ in 0..$ & 3 { x ^= x >> 1 } x }",
        "{ let mut x: T = $; while x > 9 { x /= 2 } x & $ }",
    ],
];
const CONDITIONS: [&str; 6] =
    ["($ < $)", "($ <= $)", "($ > $)", "($ >= $)", "($ == $)", "($ != $)"];
const LEAVES: [&str; 9] =
    ["a", "b", "a", "b", "(0 as T)", "(1 as T)", "(2 as T)", "T::MAX", "T::MIN"];

/// The forms of a language's expressions.
pub struct Grammar {
    pub numbers: [&'static [&'static str]; 6],
    pub leaves: &'static [&'static str],
}

const RUST: Grammar = Grammar { numbers: NUMBERS, leaves: &LEAVES };

/// The subject's text and the mutant's, which differ where `luck` runs out.
pub fn expression(
    grammar: &Grammar,
    random: &mut Random,
    hole: char,
    depth: u32,
    luck: &mut i32,
) -> [String; 2] {
    let group: &[&str] = match hole {
        '?' => &CONDITIONS,
        _ if depth == 0 || random.random_bool(0.15) => grammar.leaves,
        _ => grammar.numbers[*[0, 0, 1, 1, 2, 3, 4, 4, 4, 5].choose(random).unwrap()],
    };
    let [first, other] = [(); 2].map(|()| *group.choose(random).unwrap());
    *luck -= 1;
    let holes = first.chars().filter(|it| "$?".contains(*it));

    let forms = [first, if *luck == 0 { other } else { first }];
    let parts: Vec<_> = holes
        .map(|hole| expression(grammar, random, hole, depth.saturating_sub(1), luck))
        .collect();
    [0, 1].map(|side| {
        let fillings = parts.iter().map(|part| part[side].as_str()).chain([""]);
        let pieces = forms[side].split(['$', '?']).zip(fillings);
        format!("({})", pieces.flat_map(|(text, filling)| [text, filling]).collect::<String>())
    })
}

#[test]
fn the_prover_agrees_with_running_all_inputs() {
    // Another seed gives other functions, for a longer run by hand.
    let seed = std::env::var("MUTADUEL_TEST_SEED").map_or(1, |it| it.parse().unwrap());
    let mut random = Random::seed_from_u64(seed);
    let mut pairs = Vec::new();
    while pairs.len() < 36 {
        let (ty, mut luck) = (["u8", "i8"][pairs.len() % 2], random.random_range(2..12));
        let pair =
            expression(&RUST, &mut random, '$', 3, &mut luck).map(|text| text.replace('T', ty));
        if pair[0] != pair[1] {
            pairs.push((ty, pair));
        }
    }
    // They are methods, so that the referee does not run their domains itself.
    let (mut functions, mut runs) = (Vec::new(), String::new());
    for (index, (ty, [subject, mutant])) in pairs.iter().enumerate() {
        let signature = format!("(a: {ty}, b: {ty}) -> {ty}");
        functions.push(format!("pub fn f{index}{signature} {{ «{subject}¦{mutant}» }}"));
        runs += &format!(
            "#[test] fn pair_{index}_() {{ fn f{signature} {{ {subject} }} fn g{signature} {{ {mutant} }}
                std::panic::set_hook(Box::new(|_| ()));
                for a in {ty}::MIN..={ty}::MAX {{ for b in {ty}::MIN..={ty}::MAX {{
                    let [x, y] = [f, g].map(|it| std::panic::catch_unwind(|| it(a, b)).ok());
                    assert_eq!(x, y);
                }} }}
            }}\n"
        );
    }
    let plain = Plain::compile("", &runs).unwrap();
    let mut equivalent = 0;
    for (chunk, functions) in functions.chunks(6).enumerate() {
        let table = Table::of(&format!("pub struct S; impl S {{\n{}\n}}", functions.join("\n")));
        for (at, finding) in table.prove_only().into_iter().enumerate() {
            let is_same = plain.passes(&[&format!("pair_{}_", chunk * 6 + at)]);
            let agrees = match finding {
                RefereeFinding::Equivalent { method } => {
                    is_same && method != RefereeMethod::Exhaust
                }
                RefereeFinding::Killable { .. } => !is_same,
                RefereeFinding::Unknown => false,
            };
            let is_loop = ["for", "while"].iter().any(|word| functions[at].contains(word));
            assert!(
                agrees || (is_loop && finding == RefereeFinding::Unknown),
                "{}\n{finding:?}",
                functions[at]
            );
            equivalent += usize::from(is_same);
        }
    }
    assert!((6..=30).contains(&equivalent), "{equivalent} of the pairs are equivalent");
}
