//! What the operators of `InstructionKind::Compute` give.

use std::collections::HashMap;

use super::bit_vectors::{constant, invert, number, resize, sign};
use super::circuit::{Bit, BitVector, BooleanCircuit};
use crate::referee::prover::instructions::{Result, UnsupportedCode};

/// Remembers the results of operators that a solver cannot see through.
#[derive(Default)]
pub struct OperatorEncoder {
    earlier: HashMap<(String, usize), Vec<(BitVector, BitVector)>>,
}

/// Float arithmetic, and `fixed` for what never changes, such as an array's length. Only this is
/// used: equal operands give equal results.
const OPAQUE: &str = "fixed fadd fsub fmul fdiv frem sitofp uitofp fpext fptrunc fptosi.sat fptoui.sat \
    sqrt floor ceil ftrunc round roundeven rint fma is.fpclass sin cos tan exp exp2 log log2 log10";

const UNKNOWN: UnsupportedCode = UnsupportedCode("an unknown operator");

impl OperatorEncoder {
    pub fn compute(
        &mut self,
        circuit: &mut BooleanCircuit,
        name: &str,
        operands: &[BitVector],
        bits: usize,
    ) -> Result<BitVector> {
        let is_opaque = OPAQUE.split(' ').any(|opaque| opaque == name);
        let is_hard = ["mul", "div", "rem"].iter().any(|hard| name.contains(hard));
        if !is_opaque && !is_hard {
            return circuit.exact(name, operands, bits).ok_or(UNKNOWN);
        }
        let key = operands.concat();
        let earlier = self.earlier.entry((name.to_owned(), bits)).or_default();
        if let Some((_, result)) = earlier.iter().find(|(operands, _)| *operands == key) {
            return Ok(result.clone());
        }
        let mut result = match is_opaque {
            true => circuit.inputs(bits),
            false => circuit.exact(name, operands, bits).ok_or(UNKNOWN)?,
        };
        // A solver takes for ever to find that two multipliers agree on equal operands.
        let is_shift = operands.iter().any(|o| constant(o).is_some_and(u128::is_power_of_two));
        if is_opaque || !(is_shift || constant(&result).is_some()) {
            for (other_key, other_result) in earlier.iter().rev().take(12) {
                let same = circuit.equal(&key, other_key);
                result = circuit.select(same, other_result, &result);
            }
        }
        earlier.push((key, result.clone()));
        Ok(result)
    }
}

impl BooleanCircuit {
    fn exact(&mut self, name: &str, operands: &[BitVector], bits: usize) -> Option<BitVector> {
        let reversed = |word: &[Bit]| word.iter().rev().copied().collect::<BitVector>();
        Some(match (name, operands) {
            ("assume" | "lifetime.start" | "lifetime.end" | "cold", _) => Vec::new(),
            // It stands for the panic's message, which nothing reads.
            ("landingpad", _) => number(0, bits),
            ("is.constant", _) => vec![Bit::FALSE],
            (_, [a, ..]) if a.is_empty() => return None,
            ("freeze" | "expect" | "bitcast", [a, ..]) => a.clone(),
            ("zext" | "trunc" | "ptrtoint" | "inttoptr", [a]) => resize(a, bits, false),
            ("sext", [a]) => resize(a, bits, true),
            ("select", [when, a, b]) => self.select(when[0], a, b),
            ("fneg", [a]) => with_sign(a, !sign(a)),
            ("fabs", [a]) => with_sign(a, Bit::FALSE),
            ("abs", [a, _]) => self.magnitude(a),
            ("ctpop", [a]) => self.count_ones(a),
            ("cttz", [a, _]) => self.trailing_zeros(a),
            ("ctlz", [a, _]) => self.trailing_zeros(&reversed(a)),
            ("bitreverse", [a]) => reversed(a),
            ("bswap", [a]) => a.chunks(8).rev().flatten().copied().collect(),
            ("fshl" | "fshr", [high, low, amount]) if bits.is_power_of_two() => {
                let (both, amount) =
                    ([&low[..], high].concat(), amount.get(..bits.ilog2() as usize)?);
                match name {
                    "fshl" => self.shift_up(&both, amount).get(bits..)?.to_vec(),
                    _ => self.shift_down(&both, amount, Bit::FALSE).get(..bits)?.to_vec(),
                }
            }
            (_, [a, b]) if a.len() == b.len() && a.len() <= 128 => self.binary(name, a, b, bits)?,
            _ => return None,
        })
    }

    fn binary(&mut self, name: &str, a: &[Bit], b: &[Bit], bits: usize) -> Option<BitVector> {
        let signed = name.starts_with('s');
        Some(match name {
            "add" => self.add(a, b),
            "sub" => self.subtract(a, b),
            "mul" => self.multiply(a, b),
            "udiv" | "sdiv" => self.divide(a, b, signed).0,
            "urem" | "srem" => self.divide(a, b, signed).1,
            "and" => self.bitwise(a, b, Self::and),
            "or" => self.bitwise(a, b, Self::or),
            "xor" => self.bitwise(a, b, Self::xor),
            "shl" => self.shift_up(a, b),
            "lshr" => self.shift_down(a, b, Bit::FALSE),
            "ashr" => self.shift_down(a, b, sign(a)),
            "copysign" => with_sign(a, sign(b)),
            "umin" | "smin" | "umax" | "smax" => {
                let less = self.less(a, b, signed);
                self.select(if name.ends_with("min") { less } else { !less }, a, b)
            }
            "ucmp" | "scmp" => {
                let differ = !self.equal(a, b);
                resize(&[differ, self.less(a, b, signed)], bits, true)
            }
            "uadd.sat" | "sadd.sat" | "usub.sat" | "ssub.sat" => {
                let (result, overflow) = self.checked(&name[..4], a, b)?;
                let limit = match signed {
                    true => with_sign(&vec![!sign(a); a.len()], sign(a)),
                    false => vec![Bit::from_bool(name == "uadd.sat"); a.len()],
                };
                self.select(overflow, &limit, &result)
            }
            _ => {
                let (result, overflow) =
                    self.checked(name.strip_suffix(".with.overflow")?, a, b)?;
                [result, vec![overflow]].concat()
            }
        })
    }

    /// The wrapped result, and whether it overflowed.
    fn checked(&mut self, name: &str, a: &[Bit], b: &[Bit]) -> Option<(BitVector, Bit)> {
        let signed = name.starts_with('s');
        let bits = if name.ends_with("mul") { a.len() * 2 } else { a.len() + 1 };
        let (wide_a, wide_b) = (resize(a, bits, signed), resize(b, bits, signed));
        let wide = match name {
            "uadd" | "sadd" => self.add(&wide_a, &wide_b),
            "usub" | "ssub" => self.subtract(&wide_a, &wide_b),
            "umul" | "smul" => self.multiply(&wide_a, &wide_b),
            _ => return None,
        };
        let result = wide[..a.len()].to_vec();
        let fits = self.equal(&wide, &resize(&result, bits, signed));
        Some((result, !fits))
    }

    pub fn compare_integers(&mut self, predicate: &str, a: &[Bit], b: &[Bit]) -> Result<Bit> {
        let signed = predicate.starts_with('s');
        Ok(match predicate {
            "eq" => self.equal(a, b),
            "ne" => !self.equal(a, b),
            "ult" | "slt" => self.less(a, b, signed),
            "ugt" | "sgt" => self.less(b, a, signed),
            "ule" | "sle" => !self.less(b, a, signed),
            "uge" | "sge" => !self.less(a, b, signed),
            _ => return Err(UNKNOWN),
        })
    }

    pub fn compare_floats(&mut self, predicate: &str, a: &[Bit], b: &[Bit]) -> Result<Bit> {
        let infinity = match (a.len(), b.len()) {
            (32, 32) => number(f32::INFINITY.to_bits().into(), 32),
            (64, 64) => number(f64::INFINITY.to_bits().into(), 64),
            _ => return Err(UNKNOWN),
        };
        // Floats are ordered as their signed magnitudes, which also makes the two zeros equal.
        let [(a, a_is_nan), (b, b_is_nan)] = [a, b].map(|float| {
            let magnitude = with_sign(float, Bit::FALSE);
            let is_zero = self.is_zero(&magnitude);
            let negative = self.and(sign(float), !is_zero);
            let rank = self.select(negative, &invert(&magnitude), &magnitude);
            (rank, self.less(&infinity, &magnitude, false))
        });
        let unordered = self.or(a_is_nan, b_is_nan);
        let holds = match predicate.get(1..).unwrap_or_default() {
            "rd" => Bit::TRUE,
            "no" => Bit::FALSE,
            relation @ ("eq" | "ne") => self.compare_integers(relation, &a, &b)?,
            relation => self.compare_integers(&format!("s{relation}"), &a, &b)?,
        };
        Ok(self.choose(unordered, Bit::from_bool(predicate.starts_with('u')), holds))
    }
}

fn with_sign(word: &[Bit], sign: Bit) -> BitVector {
    [&word[..word.len() - 1], &[sign]].concat()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Builds the operator on open inputs, and again with a constant on the right.
    fn run(name: &str, a: u8, b: u8, bits: usize) -> [u128; 2] {
        [false, true].map(|is_constant| {
            let mut circuit = BooleanCircuit::default();
            let (x, y) = (circuit.inputs(8), circuit.inputs(8));
            let y = if is_constant { number(b.into(), 8) } else { y };
            let result =
                OperatorEncoder::default().compute(&mut circuit, name, &[x, y], bits).unwrap();
            let both = u16::from_le_bytes([a, b]);
            circuit.evaluate(|gate| both >> (gate - 1) & 1 == 1).number(&result)
        })
    }

    fn seeded() -> ProptestConfig {
        let rng_seed = proptest::test_runner::RngSeed::Fixed(4);
        ProptestConfig { rng_seed, failure_persistence: None, ..ProptestConfig::with_cases(300) }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn integer_operators_agree_with_rust(a: u8, b in 1u8..) {
            let (x, y, shift) = (a as i8, b as i8, b % 8);
            let plain = [
                ("mul", b, a.wrapping_mul(b)),
                ("udiv", b, a / b),
                ("urem", b, a % b),
                ("sdiv", b, x.wrapping_div(y) as u8),
                ("srem", b, x.wrapping_rem(y) as u8),
                ("shl", shift, a << shift),
                ("lshr", shift, a >> shift),
                ("ashr", shift, (x >> shift) as u8),
                ("smin", b, x.min(y) as u8),
                ("umax", b, a.max(b)),
                ("scmp", b, x.cmp(&y) as u8),
                ("sadd.sat", b, x.saturating_add(y) as u8),
                ("ssub.sat", b, x.saturating_sub(y) as u8),
                ("uadd.sat", b, a.saturating_add(b)),
                ("usub.sat", b, a.saturating_sub(b)),
                ("ctlz", 0, a.leading_zeros() as u8),
                ("cttz", 0, a.trailing_zeros() as u8),
                ("abs", 0, x.unsigned_abs()),
            ];
            for (name, b, expected) in plain {
                prop_assert_eq!(run(name, a, b, 8), [expected.into(); 2], "{}", name);
            }
            let signed = |(value, overflow): (i8, bool)| (value as u8, overflow);
            let checked = [
                ("uadd", a.overflowing_add(b)),
                ("usub", a.overflowing_sub(b)),
                ("umul", a.overflowing_mul(b)),
                ("sadd", signed(x.overflowing_add(y))),
                ("ssub", signed(x.overflowing_sub(y))),
                ("smul", signed(x.overflowing_mul(y))),
            ];
            for (name, (value, overflow)) in checked {
                let expected = u128::from(value) | u128::from(overflow) << 8;
                prop_assert_eq!(run(&format!("{name}.with.overflow"), a, b, 9), [expected; 2]);
            }
        }
    }

    #[test]
    fn floats_compare_as_in_rust() {
        let values =
            [0.0, -0.0, 1.0, -1.0, -2.5, 1e-45, -1e-45, f32::NAN, -f32::NAN, f32::INFINITY];
        for (a, b) in values.iter().flat_map(|&a| values.map(|b| (a, b))) {
            let unordered = a.is_nan() || b.is_nan();
            let table = [
                ("oeq", a == b),
                ("une", a != b),
                ("olt", a < b),
                ("oge", a >= b),
                ("ule", unordered || a <= b),
                ("uno", unordered),
                ("ord", !unordered),
            ];
            for (predicate, expected) in table {
                let [x, y] = [a, b].map(|float| number(float.to_bits().into(), 32));
                let holds = BooleanCircuit::default().compare_floats(predicate, &x, &y);
                assert_eq!(holds, Ok(Bit::from_bool(expected)), "{a} {predicate} {b}");
            }
        }
    }
}
